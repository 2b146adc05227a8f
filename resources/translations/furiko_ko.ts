<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>BakeBar</name>
    <message>
        <source>Turn the piece&apos;s motion into keyforms and a pendulum, which every runtime plays</source>
        <translation>피스의 움직임을 모든 런타임에서 재생되는 키폼과 진자로 변환합니다</translation>
    </message>
    <message>
        <source>On motion that the fit has not seen. R² is the share of the simulated motion that the bake reproduces: above 0.8 they look alike.</source>
        <translation>피팅에 쓰지 않은 움직임으로 평가한 값입니다. R²은 시뮬레이션의 움직임을 베이크가 재현한 비율이며, 0.8을 넘으면 거의 같아 보입니다.</translation>
    </message>
    <message>
        <source>Not baked: it does not move in the exported model yet.</source>
        <translation>베이크 전: 내보낸 모델에서는 아직 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>R² %1 · amplitude %2× · lag %3 ms</source>
        <translation>R² %1 · 진폭 %2× · 지연 %3 ms</translation>
    </message>
    <message>
        <source>“%1” also swings it, and the two add up.</source>
        <translation>“%1”도 이 피스를 흔들므로 두 움직임이 더해집니다.</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Baked %1</source>
        <translation>%1 베이크 완료</translation>
    </message>
    <message>
        <source>It cannot be baked. The project is as it was.</source>
        <translation>베이크할 수 없습니다. 프로젝트는 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Compare with the bake</source>
        <translation>베이크 결과와 비교</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>베이크</translation>
    </message>
    <message>
        <source>The bake is stale: the export does not swing like this until you bake again.</source>
        <translation>베이크가 최신이 아닙니다. 다시 베이크하기 전에는 내보낸 모델이 이렇게 흔들리지 않습니다.</translation>
    </message>
    <message>
        <source>Play the baked model beside the simulated one. The wind and other physics rest meanwhile.</source>
        <translation>베이크한 모델을 시뮬레이션 옆에서 재생합니다. 그동안 바람과 다른 물리 연산은 멈춥니다.</translation>
    </message>
    <message>
        <source>%1, without your tuning</source>
        <translation>%1(조정 전)</translation>
    </message>
</context>
<context>
    <name>CollidersSection</name>
    <message>
        <source>Colliders</source>
        <translation>콜라이더</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>원(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;psule</source>
        <translation>캡슐(&amp;P)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a collider</source>
        <translation>콜라이더 추가</translation>
    </message>
    <message>
        <source>Add a collider, on the selected mesh or deformer if there is one</source>
        <translation>콜라이더를 추가합니다. 선택한 아트메쉬나 디포머가 있으면 그 위에 배치합니다</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Sensor: it only reports</source>
        <translation>센서(감지만)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>추종 대상</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>마찰</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n piece(s)</source>
        <translation>
            <numerusform>피스 %1 / %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Delete the collider</source>
        <translation>콜라이더 삭제</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>적용 대상</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Contact Sheet</source>
        <translation>콘택트 시트</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>발견 사항</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No fault was found. Click a picture to look closely.</source>
        <translation>문제를 찾지 못했습니다. 그림을 클릭하면 확대됩니다.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>ExpressionSection</name>
    <message>
        <source>Expressions</source>
        <translation>표정</translation>
    </message>
    <message>
        <source>Save the pose as a new expression</source>
        <translation>현재 포즈를 새 표정으로 저장</translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation>편집할 표정 선택</translation>
    </message>
    <message>
        <source>Save the pose of the sliders into this expression</source>
        <translation>슬라이더의 포즈를 이 표정에 저장합니다</translation>
    </message>
    <message>
        <source>New Expression</source>
        <translation>새 표정</translation>
    </message>
    <message>
        <source>Replace the expression “%1”?</source>
        <translation>표정 “%1”을(를) 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Expression to edit</source>
        <translation>편집할 표정</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>포즈 저장</translation>
    </message>
    <message>
        <source>Delete the expression</source>
        <translation>표정 삭제</translation>
    </message>
</context>
<context>
    <name>FaceSection</name>
    <message>
        <source>Automatic rig</source>
        <translation>자동 리깅</translation>
    </message>
    <message>
        <source>Turn depth</source>
        <translation>회전 깊이</translation>
    </message>
    <message>
        <source>Mouth opening</source>
        <translation>입 벌림</translation>
    </message>
    <message>
        <source>Eye curve</source>
        <translation>눈 곡선</translation>
    </message>
    <message>
        <source>How far the face moves when the head turns</source>
        <translation>머리를 돌릴 때 얼굴이 움직이는 정도입니다</translation>
    </message>
    <message>
        <source>How wide the mouth opens</source>
        <translation>입이 벌어지는 크기입니다</translation>
    </message>
    <message>
        <source>How much a shut eye is bent</source>
        <translation>감은 눈이 휘는 정도입니다</translation>
    </message>
    <message>
        <source>Mouth width</source>
        <translation>입 너비</translation>
    </message>
    <message>
        <source>Mouth curve</source>
        <translation>입 곡선</translation>
    </message>
    <message>
        <source>How wide the shut mouth is</source>
        <translation>다문 입의 너비</translation>
    </message>
    <message>
        <source>How much the shut mouth smiles</source>
        <translation>다문 입이 웃는 정도</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Clear the List</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>새 프로젝트(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>데모 열기(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>프로젝트 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>다른 이름으로 프로젝트 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import physics3.json…</source>
        <translation>physics3.json 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate the Model…</source>
        <translation>모델 지정(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the Whole &amp;Model…</source>
        <translation>모델 전체 내보내기(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the Model as a &amp;Zip…</source>
        <translation>모델을 Zip으로 내보내기(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>다시 내보내기(&amp;G)</translation>
    </message>
    <message>
        <source>Export into a .cmo3 Copy…</source>
        <translation>.cmo3 사본으로 내보내기…</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Move to a &amp;New Folder…</source>
        <translation>새 폴더로 이동(&amp;N)…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>새 폴더</translation>
    </message>
    <message>
        <source>Take &amp;Out of the Folder</source>
        <translation>폴더에서 꺼내기(&amp;O)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Part</source>
        <translation>파츠별 자동 정리(&amp;P)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Chain</source>
        <translation>체인별 자동 정리(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fold All Folders</source>
        <translation>모든 폴더 접기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation>모든 폴더 펼치기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move to Folder</source>
        <translation>폴더로 이동(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;olders</source>
        <translation>폴더(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Furiko</name>
    <message>
        <source>the layer “%1” and its margin do not fit a texture of %2 pixels</source>
        <translation>“%1” 레이어와 여백이 %2픽셀 텍스처에 들어가지 않습니다</translation>
    </message>
    <message>
        <source>no parameter moves “%1”, so nothing would make it swing</source>
        <translation>“%1”을(를) 움직이는 파라미터가 없어 흔들림이 생기지 않습니다</translation>
    </message>
    <message>
        <source>“%1” hardly swings; pin less of it, or make it softer</source>
        <translation>“%1”이(가) 거의 흔들리지 않습니다. 고정 범위를 줄이거나 더 부드럽게 해 주십시오</translation>
    </message>
    <message>
        <source>no pendulum moves like “%1”; pin more of it, or damp it</source>
        <translation>“%1”의 움직임은 진자로 재현할 수 없습니다. 고정 범위를 늘리거나 감쇠를 높여 주십시오</translation>
    </message>
    <message>
        <source>a mesh of “%1” has too many keyforms to take more</source>
        <translation>“%1”의 아트메쉬에 키폼이 너무 많아 더 추가할 수 없습니다</translation>
    </message>
    <message>
        <source>no layer has anything painted on the canvas</source>
        <translation>캔버스 안에 그림이 있는 레이어가 없습니다</translation>
    </message>
    <message>
        <source>“%1” is new</source>
        <translation>“%1” 레이어가 새로 추가되었습니다</translation>
    </message>
    <message>
        <source>“%1” is gone from the art, so its mesh is removed</source>
        <translation>“%1” 레이어가 원화에서 없어져 해당 아트메쉬를 삭제합니다</translation>
    </message>
    <message>
        <source>nothing is simulated; add a simulation first</source>
        <translation>시뮬레이션이 없습니다. 먼저 추가해 주십시오</translation>
    </message>
    <message>
        <source>there is no simulation %1; there are: %2</source>
        <translation>%1 시뮬레이션이 없습니다. 사용 가능: %2</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>실행 취소할 작업이 없습니다</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>다시 실행할 작업이 없습니다</translation>
    </message>
    <message>
        <source>there are unsaved changes; save them, or pass discard: true</source>
        <translation>저장하지 않은 변경 사항이 있습니다. 저장하거나 discard: true를 지정해 주십시오</translation>
    </message>
    <message>
        <source>the editor has unsaved changes; save them first</source>
        <translation>에디터에 저장하지 않은 변경 사항이 있습니다. 먼저 저장해 주십시오</translation>
    </message>
    <message>
        <source>it has no project file yet; pass a path that ends in .furiko</source>
        <translation>아직 프로젝트 파일이 없습니다. .furiko로 끝나는 path를 지정해 주십시오</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>이름은 %1(으)로 끝나야 합니다</translation>
    </message>
    <message>
        <source>only the physics is written; for the rig that was made or edited here, export the whole model</source>
        <translation>물리 연산만 기록됩니다. 여기서 만들거나 편집한 리그도 포함하려면 모델 전체를 내보내 주십시오</translation>
    </message>
    <message>
        <source>the model has no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>모델에 %1 파라미터가 없습니다. inspect의 scope “parameters”로 목록을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>a document holds at most %1 groups</source>
        <translation>문서 하나에 그룹은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a pendulum needs at least one segment</source>
        <translation>진자에는 단이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation>ID는 비워 둘 수 없습니다</translation>
    </message>
    <message>
        <source>min, default and max must be in that order</source>
        <translation>값은 min, default, max 순으로 커져야 합니다</translation>
    </message>
    <message>
        <source>“%1” is generated and unchanged, and goes only with its source; put enabled: false to switch it off</source>
        <translation>“%1” 그룹은 자동 생성된 뒤 변경되지 않아 생성 원본과 함께만 삭제됩니다. 끄려면 enabled: false를 put해 주십시오</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 항목이 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>“%1” is not active, so it does not play</source>
        <translation>“%1” 그룹은 활성 상태가 아니어서 재생되지 않습니다</translation>
    </message>
    <message>
        <source>duration includes hold, so it must be over %1</source>
        <translation>duration은 hold를 포함하므로 %1보다 커야 합니다</translation>
    </message>
    <message>
        <source>that would be over %1 samples in all; name fewer ids, or ask for fewer samples</source>
        <translation>샘플이 총 %1개를 넘습니다. ids나 samples를 줄여 주십시오</translation>
    </message>
    <message>
        <source>no output of “%1” moves; it needs an input, a segment and an output</source>
        <translation>“%1”의 어떤 출력도 움직이지 않습니다. 입력, 단, 출력이 모두 필요합니다</translation>
    </message>
    <message>
        <source>this needs a model; open a model3.json, or a file that belongs to one</source>
        <translation>모델이 필요합니다. model3.json이나 그에 속한 파일을 열어 주십시오</translation>
    </message>
    <message>
        <source>expected ID=VALUE, such as ParamAngleX=30, but was given %1</source>
        <translation>ParamAngleX=30과 같은 ID=VALUE 형식이어야 합니다. 지정된 값: %1</translation>
    </message>
    <message>
        <source>the model has no parameter %1</source>
        <translation>모델에 %1 파라미터가 없습니다</translation>
    </message>
    <message>
        <source>expected a size such as 720x1080, from 1 to %2 each way, but was given %1</source>
        <translation>720x1080과 같은 크기(가로세로 각각 1~%2)여야 합니다. 지정된 값: %1</translation>
    </message>
    <message>
        <source>no group has the id %1; give an id that inspect lists, or #1 to #%2</source>
        <translation>ID가 %1인 그룹이 없습니다. inspect에 나오는 ID나 #1~#%2 중 하나를 지정해 주십시오</translation>
    </message>
    <message>
        <source>the id %1 is ambiguous; give the group&apos;s number, such as #%2 or #%3</source>
        <translation>ID가 %1인 그룹이 여러 개입니다. #%2, #%3처럼 그룹 번호를 지정해 주십시오</translation>
    </message>
    <message>
        <source>there is none with the id %1; inspect lists them, with the scope “%2”</source>
        <translation>ID가 %1인 항목이 없습니다. 목록을 보려면 inspect의 scope에 “%2” 값을 지정해 주십시오</translation>
    </message>
    <message>
        <source>a swing keeps its objects; delete it, and put a new one</source>
        <translation>흔들림의 대상 오브젝트는 바꿀 수 없습니다. 삭제한 뒤 새로 put해 주십시오</translation>
    </message>
    <message>
        <source>a document holds at most %1 of these</source>
        <translation>이 항목은 문서 하나에 최대 %1개입니다</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 값이 필요하지만 %2입니다</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 항목은 필수입니다</translation>
    </message>
    <message>
        <source>there is no argument %1; there are: %2</source>
        <translation>%1 인수가 없습니다. 사용 가능: %2</translation>
    </message>
    <message>
        <source>give at least one of period, settle, lag and peak</source>
        <translation>period, settle, lag, peak 중 하나 이상을 지정해 주십시오</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to tune</source>
        <translation>“%1”의 어떤 출력도 움직이지 않아 조정할 수 없습니다</translation>
    </message>
    <message>
        <source>there is no take or file %1; the takes are: %2</source>
        <translation>%1 테이크 또는 파일이 없습니다. 테이크 목록: %2</translation>
    </message>
    <message>
        <source>the take has too many frames for so many parameters; the limit is %1 million values</source>
        <translation>파라미터 수에 비해 테이크의 프레임이 너무 많습니다. 값은 최대 %1백만 개입니다</translation>
    </message>
    <message>
        <source>there is no tool %1; there are: %2</source>
        <translation>%1 도구가 없습니다. 사용 가능: %2</translation>
    </message>
    <message>
        <source>there is no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>%1 파라미터가 없습니다. inspect의 scope “parameters”로 목록을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>a rod of “%1” had no direction; Furiko keeps its last one, but Cubism runtimes give NaN</source>
        <translation>“%1”에 방향이 정해지지 않는 단이 있었습니다. Furiko는 직전 방향을 유지하지만 Cubism 런타임에서는 NaN이 됩니다</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>a motion3.json or a CSV needs --take, and physics takes none</source>
        <translation>motion3.json과 CSV에는 --take가 필요하며, 물리 연산에는 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>--wind takes two numbers, such as 0.3,0, but was given %1</source>
        <translation>--wind에는 0.3,0처럼 숫자 두 개가 필요합니다. 지정된 값: %1</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, but was given %4</source>
        <translation>%1에는 %2~%3 범위의 숫자가 필요합니다. 지정된 값: %4</translation>
    </message>
    <message>
        <source>that cannot be met; the nearest was written</source>
        <translation>목표를 맞출 수 없어 가장 가까운 결과를 기록했습니다</translation>
    </message>
    <message>
        <source>--from is ignored, as the file has a frame rate</source>
        <translation>파일에 프레임 레이트가 있어 --from은 무시됩니다</translation>
    </message>
    <message>
        <source>the arguments must be a JSON object, such as {}</source>
        <translation>인수는 {} 같은 JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>the change is not written anywhere; give -o OUT to keep it</source>
        <translation>변경 사항은 어디에도 기록되지 않습니다. 저장하려면 -o OUT을 지정해 주십시오</translation>
    </message>
    <message>
        <source>this build has no editor to attach to</source>
        <translation>이 빌드에는 연결할 에디터가 없습니다</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>it failed unexpectedly: %1</source>
        <translation>예기치 않은 오류가 발생했습니다: %1</translation>
    </message>
    <message>
        <source>“%1” is left out</source>
        <translation>“%1” 항목은 제외됩니다</translation>
    </message>
    <message>
        <source>the import would make %1 groups; the limit is %2</source>
        <translation>가져오면 그룹이 %1개가 됩니다. 최대 %2개입니다</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>앞머리</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>뒷머리</translation>
    </message>
    <message>
        <source>Jelly eyes</source>
        <translation>젤리 눈</translation>
    </message>
    <message>
        <source>Three segments</source>
        <translation>3단 진자</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Head and body</source>
        <translation>머리와 몸</translation>
    </message>
    <message>
        <source>Head and body, wide</source>
        <translation>머리와 몸(넓게)</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>상하</translation>
    </message>
    <message>
        <source>Eyes opening</source>
        <translation>눈 개폐</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>꺼져 있습니다</translation>
    </message>
    <message>
        <source>it has no input</source>
        <translation>입력이 없습니다</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>출력이 없습니다</translation>
    </message>
    <message>
        <source>it reads its own output %1</source>
        <translation>자신의 출력인 %1 파라미터를 입력으로 사용합니다</translation>
    </message>
    <message>
        <source>it is replaced by “%1”, which drives %2</source>
        <translation>%2 파라미터를 구동하는 “%1” 그룹으로 대체되었습니다</translation>
    </message>
    <message>
        <source>“%1” already drives %2</source>
        <translation>“%1” 그룹이 이미 %2 파라미터를 구동합니다</translation>
    </message>
    <message>
        <source>a project can hold %1 takes</source>
        <translation>프로젝트 하나에 테이크는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>“%1” lasts %2 s, but a take can last %3 s at most</source>
        <translation>“%1”의 길이는 %2초이지만 테이크는 최대 %3초입니다</translation>
    </message>
    <message>
        <source>the user is in the middle of something in the editor; nothing was changed, so try again</source>
        <translation>사용자가 에디터에서 작업 중입니다. 아무것도 변경되지 않았으니 다시 시도해 주십시오</translation>
    </message>
    <message>
        <source>the editor cannot read that request</source>
        <translation>에디터가 해당 요청을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off: %1</source>
        <translation>압축 파일이 손상되었거나 잘렸습니다: %1</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2 MB</source>
        <translation>%1의 크기가 너무 큽니다. 최대 %2 MB입니다</translation>
    </message>
    <message>
        <source>the archive cannot be made: %1</source>
        <translation>압축 파일을 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>“%1” has the blend mode %2, which runtimes lack; it is drawn normally</source>
        <translation>“%1”의 블렌드 모드(%2)는 런타임에 없어 표준 모드로 그립니다</translation>
    </message>
    <message>
        <source>“%1” has a blend mode that needs a runtime of Cubism 5.3 or later</source>
        <translation>“%1”의 블렌드 모드에는 Cubism 5.3 이상의 런타임이 필요합니다</translation>
    </message>
    <message>
        <source>the adjustment layer “%1” is left out; merge it into the layers below</source>
        <translation>“%1” 조정 레이어는 제외됩니다. 아래 레이어와 병합해 주십시오</translation>
    </message>
    <message>
        <source>the effects of “%1” are left out; rasterize them</source>
        <translation>“%1”의 레이어 효과는 제외됩니다. 래스터화해 주십시오</translation>
    </message>
    <message>
        <source>it is CMYK, so its colours are only roughly right; save it as RGB</source>
        <translation>CMYK이므로 색이 정확하지 않습니다. RGB로 저장해 주십시오</translation>
    </message>
    <message>
        <source>its layers have over %1 megapixels in all</source>
        <translation>레이어가 총 %1메가픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels, but the other layers are %3×%4</source>
        <translation>크기가 %1×%2픽셀이지만 다른 레이어는 %3×%4입니다</translation>
    </message>
    <message>
        <source>it has more than %1 PNG files</source>
        <translation>PNG 파일이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>this is not a Cubism Editor project</source>
        <translation>Cubism Editor 프로젝트가 아닙니다</translation>
    </message>
    <message>
        <source>the file is cut off or damaged</source>
        <translation>파일이 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>its model would unpack to %1 MB; the limit is %2 MB</source>
        <translation>모델의 압축을 풀면 %1 MB가 됩니다. 최대 %2 MB입니다</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>올바른 XML이 아닙니다: %1</translation>
    </message>
    <message>
        <source>the required field %1 is missing</source>
        <translation>필수 필드가 없습니다: %1</translation>
    </message>
    <message>
        <source>the value %1 is not allowed here</source>
        <translation>%1 값은 여기에 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>it refers to %1, which the project does not have</source>
        <translation>프로젝트에 없는 %1 항목을 참조합니다</translation>
    </message>
    <message>
        <source>too many entries: %1; the limit is %2</source>
        <translation>항목이 너무 많습니다(%1개). 최대 %2개입니다</translation>
    </message>
    <message>
        <source>Furiko does not know this field of the physics, and would lose it</source>
        <translation>물리 연산의 이 필드는 Furiko가 지원하지 않아 사라지게 됩니다</translation>
    </message>
    <message>
        <source>it has no parameter %1, which “%2” uses; add that in Cubism Editor, or switch the group off</source>
        <translation>“%2”에서 사용하는 %1 파라미터가 없습니다. Cubism Editor에서 추가하거나 그룹을 꺼 주십시오</translation>
    </message>
    <message>
        <source>“%1” has an input of type Y or an output that is not an angle, which Cubism Editor does not have</source>
        <translation>“%1”에 Cubism Editor에는 없는 Y 종류의 입력이나 각도가 아닌 출력이 있습니다</translation>
    </message>
    <message>
        <source>it takes only a whole frame rate, not %1</source>
        <translation>프레임 레이트는 정수만 가능하므로 %1 값은 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>its XML is laid out in a way that Furiko cannot safely change</source>
        <translation>XML이 Furiko에서 안전하게 변경할 수 없는 구조입니다</translation>
    </message>
    <message>
        <source>the project stored no frame rate; the copy does, so open it in Cubism Editor 4.1.02 or later</source>
        <translation>원본 프로젝트에는 프레임 레이트가 없지만 사본에는 저장되므로 Cubism Editor 4.1.02 이상에서 열어 주십시오</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MB</source>
        <translation>파일이 너무 큽니다. 최대 %1 MB입니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>읽기 전용 파일입니다</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>파일이 아니라 폴더 또는 장치입니다</translation>
    </message>
    <message>
        <source>min (%1) is above max (%2)</source>
        <translation>min(%1)이 max(%2)보다 큽니다</translation>
    </message>
    <message>
        <source>the file is cut off: it ends before its JSON is complete</source>
        <translation>파일이 JSON 도중에 잘렸습니다</translation>
    </message>
    <message>
        <source>this is not valid JSON, near: %1</source>
        <translation>올바른 JSON이 아닙니다. 오류 부근: %1</translation>
    </message>
    <message>
        <source>a number is too large for a float</source>
        <translation>float로 다루기에 너무 큰 숫자가 있습니다</translation>
    </message>
    <message>
        <source>too many values; the limit is %1</source>
        <translation>값이 너무 많습니다. 최대 %1개입니다</translation>
    </message>
    <message>
        <source>it begins with a byte order mark (BOM)</source>
        <translation>맨 앞에 바이트 순서 표시(BOM)가 있습니다</translation>
    </message>
    <message>
        <source>it is UTF-16 or UTF-32, not UTF-8</source>
        <translation>UTF-8이 아니라 UTF-16 또는 UTF-32입니다</translation>
    </message>
    <message>
        <source>its lines end in CR alone</source>
        <translation>줄바꿈이 CR로만 되어 있습니다</translation>
    </message>
    <message>
        <source>it ends in NUL bytes</source>
        <translation>끝에 NUL 바이트가 있습니다</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>객체여야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>expected an array, found %1</source>
        <translation>배열이어야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>숫자여야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>정수여야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>true 또는 false여야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>문자열이어야 하지만 %1입니다</translation>
    </message>
    <message>
        <source>unknown type %1; expected one of %2</source>
        <translation>알 수 없는 종류(%1)입니다. %2 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the number %1 is too large for a float</source>
        <translation>%1 값은 float로 다루기에 너무 큽니다</translation>
    </message>
    <message>
        <source>the number %1 is in quotes, which Cubism runtimes misread</source>
        <translation>%1 값이 따옴표로 묶여 있어 Cubism 런타임이 잘못 읽습니다</translation>
    </message>
    <message>
        <source>%1 stands for true or false, which Cubism runtimes misread</source>
        <translation>true나 false 대신 %1 값이 쓰여 Cubism 런타임이 잘못 읽습니다</translation>
    </message>
    <message>
        <source>%1 is taken as %2; Cubism runtimes need that exact spelling</source>
        <translation>%1 표기를 %2(으)로 간주합니다. Cubism 런타임에는 후자와 정확히 같은 표기가 필요합니다</translation>
    </message>
    <message>
        <source>the key %1 is unknown; it and any others like it are not exported</source>
        <translation>%1 키를 알 수 없습니다. 이처럼 알 수 없는 키는 내보내지 않습니다</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but found %3</source>
        <translation>%1~%2 범위의 숫자여야 하지만 %3입니다</translation>
    </message>
    <message>
        <source>the nesting is too deep; the limit is %1 levels</source>
        <translation>중첩이 너무 깊습니다. 최대 %1단계입니다</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 값은 유한한 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>it has a comment</source>
        <translation>주석이 있습니다</translation>
    </message>
    <message>
        <source>it has a trailing comma</source>
        <translation>끝에 불필요한 쉼표가 있습니다</translation>
    </message>
    <message>
        <source>a number has an exponent</source>
        <translation>지수로 표기된 숫자가 있습니다</translation>
    </message>
    <message>
        <source>it has a \u escape</source>
        <translation>\u 이스케이프가 있습니다</translation>
    </message>
    <message>
        <source>a number is not followed at once by a comma or a line end</source>
        <translation>바로 뒤에 쉼표나 줄바꿈이 없는 숫자가 있습니다</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is exported again</source>
        <translation>다시 내보내기 전에는 Cubism 런타임이 이 파일을 읽지 못할 수 있습니다</translation>
    </message>
    <message>
        <source>this is a Live2D %1 file, not a %2</source>
        <translation>%2 파일이 아니라 Live2D %1 파일입니다</translation>
    </message>
    <message>
        <source>this is a Cubism 2 %1; Furiko reads the %2 of Cubism 3 and later</source>
        <translation>Cubism 2의 %1입니다. Furiko는 Cubism 3 이상의 %2 파일을 읽습니다</translation>
    </message>
    <message>
        <source>this is not a moc3 file; it may be encrypted</source>
        <translation>moc3 파일이 아닙니다. 암호화되었을 수 있습니다</translation>
    </message>
    <message>
        <source>moc3 version %1 is unknown; Furiko reads versions 1 to 6</source>
        <translation>알 수 없는 moc3 버전(%1)입니다. Furiko는 버전 1~6을 읽습니다</translation>
    </message>
    <message>
        <source>a big-endian moc3 cannot be read</source>
        <translation>빅 엔디언 moc3는 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the moc3 is damaged</source>
        <translation>moc3가 손상되었습니다</translation>
    </message>
    <message>
        <source>the moc3 describes far more data than it holds</source>
        <translation>moc3에 명시된 데이터 양이 실제보다 훨씬 많습니다</translation>
    </message>
    <message>
        <source>the data runs past the end of the file</source>
        <translation>데이터가 파일 끝을 넘어갑니다</translation>
    </message>
    <message>
        <source>a count is negative</source>
        <translation>개수가 음수입니다</translation>
    </message>
    <message>
        <source>a number is NaN or infinite</source>
        <translation>NaN이거나 무한대인 숫자가 있습니다</translation>
    </message>
    <message>
        <source>an id has no end</source>
        <translation>ID에 종료 문자가 없습니다</translation>
    </message>
    <message>
        <source>an index is out of range</source>
        <translation>인덱스가 범위를 벗어났습니다</translation>
    </message>
    <message>
        <source>keys must belong to exactly one parameter</source>
        <translation>키는 정확히 하나의 파라미터에 속해야 합니다</translation>
    </message>
    <message>
        <source>keys are missing or do not ascend</source>
        <translation>키가 없거나 오름차순이 아닙니다</translation>
    </message>
    <message>
        <source>an object has keys on more than 16 parameters</source>
        <translation>16개가 넘는 파라미터에 키가 있는 오브젝트가 있습니다</translation>
    </message>
    <message>
        <source>the number of keyforms does not fit the keys</source>
        <translation>키폼 수가 키와 맞지 않습니다</translation>
    </message>
    <message>
        <source>the canvas has no size</source>
        <translation>캔버스 크기가 없습니다</translation>
    </message>
    <message>
        <source>a minimum is not below its maximum</source>
        <translation>최솟값이 최댓값보다 작지 않습니다</translation>
    </message>
    <message>
        <source>a warp&apos;s rows and columns do not fit its points</source>
        <translation>워프 디포머의 행과 열 수가 정점 수와 맞지 않습니다</translation>
    </message>
    <message>
        <source>each warp and rotation must be exactly one deformer</source>
        <translation>워프와 회전은 각각 정확히 하나의 디포머에 대응해야 합니다</translation>
    </message>
    <message>
        <source>a triangle or a pair is incomplete</source>
        <translation>삼각형 또는 쌍이 불완전합니다</translation>
    </message>
    <message>
        <source>a texture coordinate is far outside the texture</source>
        <translation>텍스처 좌표가 텍스처를 크게 벗어났습니다</translation>
    </message>
    <message>
        <source>the blend mode is unknown</source>
        <translation>알 수 없는 블렌드 모드입니다</translation>
    </message>
    <message>
        <source>each mesh, group and offscreen must have exactly one place in the draw order</source>
        <translation>아트메쉬, 그룹, 오프스크린은 각각 그리기 순서에 정확히 한 번 들어가야 합니다</translation>
    </message>
    <message>
        <source>offscreens are nested more than 32 deep</source>
        <translation>오프스크린 중첩이 32단계를 넘습니다</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; the letter case matters on Linux, Android and the web</source>
        <translation>지정된 이름은 %1이지만 실제 파일은 %2입니다. Linux, Android, 웹에서는 대소문자를 구분합니다</translation>
    </message>
    <message>
        <source>parameters are shown by id</source>
        <translation>파라미터는 ID로 표시됩니다</translation>
    </message>
    <message>
        <source>a texture is shown as grey</source>
        <translation>텍스처 하나가 회색으로 표시됩니다</translation>
    </message>
    <message>
        <source>the moc3 uses %1 textures, but only %2 are listed</source>
        <translation>moc3는 텍스처를 %1장 사용하지만 목록에는 %2장뿐입니다</translation>
    </message>
    <message>
        <source>a motion is left out</source>
        <translation>모션 하나가 제외됩니다</translation>
    </message>
    <message>
        <source>an expression is left out</source>
        <translation>표정 하나가 제외됩니다</translation>
    </message>
    <message>
        <source>all parts are shown at once</source>
        <translation>모든 파츠가 동시에 표시됩니다</translation>
    </message>
    <message>
        <source>the sound %1 is missing</source>
        <translation>%1 사운드가 없습니다</translation>
    </message>
    <message>
        <source>the model&apos;s textures have over %1 megapixels in all</source>
        <translation>모델의 텍스처가 총 %1메가픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>the model&apos;s files are too large together; the limit is 1 GB, of which JSON counts eightfold</source>
        <translation>모델 파일의 전체 크기가 너무 큽니다. 최대 1 GB입니다(JSON은 8배로 계산)</translation>
    </message>
    <message>
        <source>the list ends in the middle of a segment</source>
        <translation>목록이 세그먼트 도중에 끝납니다</translation>
    </message>
    <message>
        <source>a segment&apos;s kind must be 0, 1, 2 or 3</source>
        <translation>세그먼트의 종류는 0, 1, 2, 3 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>this time is before that of the key before it</source>
        <translation>이 시간이 직전 키보다 앞섭니다</translation>
    </message>
    <message>
        <source>the model cannot be read, so parameter ranges are guessed</source>
        <translation>모델을 읽을 수 없어 파라미터 범위를 추정합니다</translation>
    </message>
    <message>
        <source>the model opens without its physics</source>
        <translation>물리 연산 없이 모델을 엽니다</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read</source>
        <translation>모델의 물리 연산을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the model cannot be read, so the project&apos;s copy of its parameters is used</source>
        <translation>모델을 읽을 수 없어 프로젝트에 저장된 파라미터를 사용합니다</translation>
    </message>
    <message>
        <source>the model&apos;s parameters have changed since the project was saved</source>
        <translation>프로젝트를 저장한 뒤 모델의 파라미터가 변경되었습니다</translation>
    </message>
    <message>
        <source>this is not an OpenRaster file</source>
        <translation>OpenRaster 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the canvas must be from 1 to %1 pixels each way</source>
        <translation>캔버스는 가로세로 각각 1~%1픽셀이어야 합니다</translation>
    </message>
    <message>
        <source>it has too many layers or folders; the limit is %1, nested %2 deep</source>
        <translation>레이어나 폴더가 너무 많습니다. 최대 %1개, 중첩은 %2단계까지입니다</translation>
    </message>
    <message>
        <source>“%1” is left out, as it is not a layer of pixels</source>
        <translation>“%1” 레이어는 픽셀 레이어가 아니어서 제외됩니다</translation>
    </message>
    <message>
        <source>a group needs at least its root vertex</source>
        <translation>그룹에는 적어도 뿌리 정점이 필요합니다</translation>
    </message>
    <message>
        <source>the frame rate %1 is too high; the limit is %2</source>
        <translation>프레임 레이트(%1)가 너무 높습니다. 최대 %2입니다</translation>
    </message>
    <message>
        <source>Version is not 3; the file is read as version 3</source>
        <translation>Version이 3이 아닙니다. 버전 3으로 읽습니다</translation>
    </message>
    <message>
        <source>%1 should be %2; Cubism runtimes trust the counts and may crash until the file is exported again</source>
        <translation>%1의 올바른 값은 %2입니다. Cubism 런타임은 이 개수를 그대로 믿으므로 다시 내보내기 전에는 크래시가 날 수 있습니다</translation>
    </message>
    <message>
        <source>an Fps of %1 is the same as none</source>
        <translation>Fps가 %1이면 설정하지 않은 것과 같습니다</translation>
    </message>
    <message>
        <source>there are no EffectiveForces; an export has the usual ones</source>
        <translation>EffectiveForces가 없습니다. 내보낼 때 표준 값을 채웁니다</translation>
    </message>
    <message>
        <source>PhysicsDictionary has no name for %1, so its id serves as its name</source>
        <translation>PhysicsDictionary에 %1의 이름이 없어 ID를 이름으로 사용합니다</translation>
    </message>
    <message>
        <source>a vertex has no Position; an export has it from the lengths</source>
        <translation>Position이 없는 정점이 있습니다. 내보낼 때 길이로 계산해 채웁니다</translation>
    </message>
    <message>
        <source>Target is not Parameter; it is read as Parameter, as Cubism runtimes do</source>
        <translation>Target이 Parameter가 아닙니다. Cubism 런타임과 마찬가지로 Parameter로 읽습니다</translation>
    </message>
    <message>
        <source>%1 names no physics file, so runtimes will not load %2</source>
        <translation>%1에 물리 연산 파일이 지정되어 있지 않아 런타임이 %2 파일을 불러오지 않습니다</translation>
    </message>
    <message>
        <source>%1 names %3, so runtimes will not load %2</source>
        <translation>%1에 %3 파일이 지정되어 있어 런타임이 %2 파일을 불러오지 않습니다</translation>
    </message>
    <message>
        <source>it cannot be edited without changing the rest; save it as plain UTF-8 JSON first</source>
        <translation>다른 부분을 바꾸지 않고는 편집할 수 없습니다. 먼저 일반 UTF-8 JSON으로 저장해 주십시오</translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation>PNG 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the PNG is damaged: %1</source>
        <translation>PNG가 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>the PNG is cut off</source>
        <translation>PNG가 잘렸습니다</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels; the limit is %3 each way</source>
        <translation>이미지가 %1×%2픽셀입니다. 가로세로 각각 최대 %3입니다</translation>
    </message>
    <message>
        <source>this is not a file of Furiko presets</source>
        <translation>Furiko 프리셋 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the presets have format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>프리셋의 형식 버전은 %1이지만 이 Furiko는 버전 %2까지 읽습니다. Furiko를 업데이트해 주십시오</translation>
    </message>
    <message>
        <source>a pendulum preset needs a segment</source>
        <translation>진자 프리셋에는 단이 필요합니다</translation>
    </message>
    <message>
        <source>a preset is skipped</source>
        <translation>프리셋 하나를 건너뜁니다</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>삭제할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>this is not a Furiko project</source>
        <translation>Furiko 프로젝트가 아닙니다</translation>
    </message>
    <message>
        <source>the project has format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>프로젝트의 형식 버전은 %1이지만 이 Furiko는 버전 %2까지 읽습니다. Furiko를 업데이트해 주십시오</translation>
    </message>
    <message>
        <source>the project is too large to be opened again; the limit is %1 MB</source>
        <translation>프로젝트가 너무 커서 다시 열 수 없게 됩니다. 최대 %1 MB입니다</translation>
    </message>
    <message>
        <source>this is not a PSD or PSB file</source>
        <translation>PSD 또는 PSB 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels; the limit is %3 each way</source>
        <translation>크기가 %1×%2픽셀입니다. 가로세로 각각 최대 %3입니다</translation>
    </message>
    <message>
        <source>its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits</source>
        <translation>이 색상 모드나 비트 심도는 읽을 수 없습니다. 8비트 또는 16비트 RGB로 저장해 주십시오</translation>
    </message>
    <message>
        <source>the model has no %1 with the id %2</source>
        <translation>모델에 ID가 %2인 %1 항목이 없습니다</translation>
    </message>
    <message>
        <source>it has values for none of this rig&apos;s parameters</source>
        <translation>이 리그의 파라미터에 해당하는 값이 없습니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is not UTF-8 (it may be Shift-JIS or GBK); save the file as UTF-8</source>
        <translation>인코딩이 UTF-8이 아닙니다(Shift-JIS나 GBK일 수 있습니다). UTF-8로 저장해 주십시오</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is UTF-16 or UTF-32, but it is damaged or cut off</source>
        <translation>인코딩은 UTF-16 또는 UTF-32이지만 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation>텍스트가 아닌 바이너리 파일입니다</translation>
    </message>
    <message>
        <source>no header row with a column %2 was found in the first %1 lines</source>
        <translation>처음 %1행에서 %2 열이 있는 헤더 행을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>the column %1 is there twice</source>
        <translation>%1 열이 중복됩니다</translation>
    </message>
    <message>
        <source>expected a number for %1, found “%2”</source>
        <translation>%1 값은 숫자여야 하지만 “%2”입니다</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2</source>
        <translation>이 행의 셀은 %1개이지만 헤더는 %2개입니다</translation>
    </message>
    <message>
        <source>the column %1 is ignored, as there is no such parameter</source>
        <translation>해당 파라미터가 없어 %1 열은 무시됩니다</translation>
    </message>
    <message>
        <source>no editor is listening; start Furiko, and turn on File ▸ Allow Agents</source>
        <translation>연결할 에디터가 없습니다. Furiko를 실행하고 파일 ▸ 에이전트 허용을 켜 주십시오</translation>
    </message>
    <message>
        <source>the editor closed the connection before it answered</source>
        <translation>에디터가 응답하기 전에 연결을 닫았습니다</translation>
    </message>
    <message>
        <source>“%1” has over %2 vertices, which is too many to simulate</source>
        <translation>“%1”의 정점이 %2개를 넘어 시뮬레이션할 수 없습니다</translation>
    </message>
    <message>
        <source>nothing of “%1” is pinned, so it only drifts after the rig</source>
        <translation>“%1”에 고정된 곳이 없어 리그를 따라 떠다니기만 합니다</translation>
    </message>
    <message>
        <source>nothing of “%1” is both drawn and free to move</source>
        <translation>“%1”에는 그려져 있으면서 자유롭게 움직일 수 있는 부분이 없습니다</translation>
    </message>
    <message>
        <source>“%1” is drawn inside “%2”, which can only keep it from going deeper</source>
        <translation>“%1” 피스가 “%2” 안쪽에 그려져 있어 더 깊이 파고드는 것만 막을 수 있습니다</translation>
    </message>
    <message>
        <source>no frame rate (Fps) is set, so the swing depends on the viewer&apos;s display</source>
        <translation>프레임 레이트(Fps)가 설정되지 않아 보는 사람의 디스플레이에 따라 흔들림이 달라집니다</translation>
    </message>
    <message>
        <source>an earlier group has the id %1 too; streaming apps tell groups apart by id</source>
        <translation>앞쪽 그룹에도 같은 ID(%1)가 있습니다. 방송 앱은 그룹을 ID로 구분합니다</translation>
    </message>
    <message>
        <source>it has only a root, so nothing swings</source>
        <translation>뿌리만 있어 아무것도 흔들리지 않습니다</translation>
    </message>
    <message>
        <source>segment %1 has no length and nothing pulls it, which gives NaN in Cubism runtimes</source>
        <translation>%1단은 길이도 당기는 힘도 없어 Cubism 런타임에서 NaN이 됩니다</translation>
    </message>
    <message>
        <source>%1 reads pendulum no. %2 (VertexIndex), which is out of range, so it is always 0</source>
        <translation>%1 출력은 범위를 벗어난 진자 No %2(VertexIndex) 값을 읽으므로 항상 0입니다</translation>
    </message>
    <message>
        <source>%1 is a translation output, which always gives 0</source>
        <translation>%1 출력은 위치 출력이므로 항상 0입니다</translation>
    </message>
    <message>
        <source>it reads %1, which “%2” drives later in the list, so it does not see that swing</source>
        <translation>입력인 %1 파라미터를 목록 뒤쪽의 “%2” 그룹이 구동하므로 그 흔들림이 반영되지 않습니다</translation>
    </message>
    <message>
        <source>it blends into %1, which “%2” drives too</source>
        <translation>“%2” 그룹도 구동하는 %1에 섞입니다</translation>
    </message>
    <message>
        <source>it overwrites %1 at full influence, which wipes out what “%2” writes there</source>
        <translation>%1 파라미터를 최대 영향도로 덮어써 “%2”의 출력이 지워집니다</translation>
    </message>
    <message>
        <source>group “%1”</source>
        <translation>“%1” 그룹</translation>
    </message>
    <message>
        <source>%1 reaches %2% and sticks at its end for %3 s</source>
        <translation>%1 값이 %2%에 도달해 %3초 동안 끝에 붙어 있습니다</translation>
    </message>
    <message>
        <source>it loops over the top, so %1 jumps from end to end</source>
        <translation>진자가 한 바퀴 돌아 %1 값이 끝에서 끝으로 튑니다</translation>
    </message>
    <message>
        <source>%1 still swings by %2% of its range %3 s after the motion has ended</source>
        <translation>%1 값이 모션이 끝나고 %3초 뒤에도 범위의 %2%만큼 흔들립니다</translation>
    </message>
    <message>
        <source>%1 differs by %2% from one display&apos;s rate to another</source>
        <translation>%1 값이 디스플레이 주사율에 따라 %2% 차이 납니다</translation>
    </message>
    <message>
        <source>%1 shapes no mesh, and no group reads it</source>
        <translation>%1 파라미터는 어떤 아트메쉬도 변형하지 않으며, 읽는 그룹도 없습니다</translation>
    </message>
    <message>
        <source>Set 60 fps</source>
        <translation>60 fps로 설정</translation>
    </message>
    <message>
        <source>Scale to Fit</source>
        <translation>배율 맞추기</translation>
    </message>
    <message>
        <source>Weaken Inputs</source>
        <translation>입력 줄이기</translation>
    </message>
    <message>
        <source>Lower Mobility</source>
        <translation>흔들림 영향력 낮추기</translation>
    </message>
    <message>
        <source>Move Below It</source>
        <translation>그 아래로 이동</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>새 ID 부여</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>각도로 변경</translation>
    </message>
    <message>
        <source>Read the Tip</source>
        <translation>끝단 참조</translation>
    </message>
    <message>
        <source>Fit Its Scale</source>
        <translation>배율 맞추기</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Remove the Output</source>
        <translation>출력 삭제</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>당기기</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>끄덕임</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울임</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>눈 깜빡임</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>the original is never written over; give the copy another name</source>
        <translation>원본은 덮어쓰지 않습니다. 사본에 다른 이름을 지정해 주십시오</translation>
    </message>
    <message>
        <source>that would make too many keyforms, so nothing was changed</source>
        <translation>키폼이 너무 많아지므로 아무것도 변경하지 않았습니다</translation>
    </message>
    <message>
        <source>the eyes are shut in the art, so that is taken as the blink, and the lids are opened at rest</source>
        <translation>원화의 눈이 감겨 있어 이를 눈 깜빡임 형태로 쓰고, 기본 상태에서는 눈꺼풀을 엽니다</translation>
    </message>
    <message>
        <source>any sounds and user data of the original model are left out</source>
        <translation>원본 모델의 사운드와 사용자 데이터는 제외됩니다</translation>
    </message>
    <message>
        <source>“%1” is a part; delete what is in it instead</source>
        <translation>“%1” 오브젝트는 파츠입니다. 대신 안의 내용을 삭제해 주십시오</translation>
    </message>
    <message>
        <source>there is no simulation %1</source>
        <translation>%1 시뮬레이션이 없습니다</translation>
    </message>
    <message>
        <source>there is no collider %1</source>
        <translation>%1 콜라이더가 없습니다</translation>
    </message>
    <message>
        <source>those meshes are in another simulation already</source>
        <translation>해당 아트메쉬는 이미 다른 시뮬레이션에 들어 있습니다</translation>
    </message>
    <message>
        <source>a piece holds at most %1 touches of a brush; clear some of the paint</source>
        <translation>피스 하나에는 브러시로 최대 %1번 칠할 수 있습니다. 칠한 내용을 일부 지워 주십시오</translation>
    </message>
    <message>
        <source>there is no skeleton %1</source>
        <translation>%1 스켈레톤이 없습니다</translation>
    </message>
    <message>
        <source>a skeleton takes from 2 to %1 joints</source>
        <translation>스켈레톤의 관절은 2~%1개여야 합니다</translation>
    </message>
    <message>
        <source>there is no swing %1</source>
        <translation>%1 흔들림이 없습니다</translation>
    </message>
    <message>
        <source>that does not cure it, so nothing was changed</source>
        <translation>그 방법으로는 해결되지 않아 아무것도 변경하지 않았습니다</translation>
    </message>
    <message>
        <source>another group would then come before one that it reads</source>
        <translation>그러면 다른 그룹이 자신이 읽는 그룹보다 앞에 오게 됩니다</translation>
    </message>
    <message>
        <source>the list cannot be empty</source>
        <translation>목록은 비워 둘 수 없습니다</translation>
    </message>
    <message>
        <source>one is left as it was</source>
        <translation>하나는 그대로 두었습니다</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>조회</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>it has no physics file yet; pass a path</source>
        <translation>아직 물리 연산 파일이 없습니다. 경로를 지정해 주십시오</translation>
    </message>
    <message>
        <source>no model3.json beside it needs the link</source>
        <translation>같은 폴더에 링크가 필요한 model3.json이 없습니다</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Link the Physics</source>
        <translation>물리 연산 링크</translation>
    </message>
    <message>
        <source>the document has a model already</source>
        <translation>문서에 이미 모델이 있습니다</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>새 프로젝트</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>모델 지정</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>without a model, only the range of a parameter that a group names can be set</source>
        <translation>모델이 없으면 그룹이 사용하는 파라미터의 범위만 설정할 수 있습니다</translation>
    </message>
    <message>
        <source>Change Parameter</source>
        <translation>파라미터 변경</translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation>새 파라미터</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>파라미터 삭제</translation>
    </message>
    <message>
        <source>give either before or by</source>
        <translation>before와 by 중 하나만 지정해 주십시오</translation>
    </message>
    <message>
        <source>Move Group</source>
        <translation>그룹 이동</translation>
    </message>
    <message>
        <source>Delete Group</source>
        <translation>그룹 삭제</translation>
    </message>
    <message>
        <source>Restore Generated Values</source>
        <translation>생성 시 값으로 복원</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>새 그룹</translation>
    </message>
    <message>
        <source>Copy Group</source>
        <translation>그룹 복사</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>그룹 변경</translation>
    </message>
    <message>
        <source>Reorder the Groups</source>
        <translation>그룹 순서 변경</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the groups that name it are invalid</source>
        <translation>모델에 %1 파라미터가 없어 이를 사용하는 그룹은 무효입니다</translation>
    </message>
    <message>
        <source>“%1” is switched off, as an imported group drives its output</source>
        <translation>가져온 그룹이 같은 출력을 구동하므로 “%1” 그룹을 껐습니다</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>물리 연산 가져오기</translation>
    </message>
    <message>
        <source>there is no preset “%1” of that kind</source>
        <translation>해당 종류의 “%1” 프리셋이 없습니다</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>프리셋에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>Apply Preset “%1”</source>
        <translation>“%1” 프리셋 적용</translation>
    </message>
    <message>
        <source>List the Presets</source>
        <translation>프리셋 목록</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>프리셋 적용</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>프리셋 추가</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>프리셋 이름 변경</translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation>프리셋 삭제</translation>
    </message>
    <message>
        <source>Import Presets</source>
        <translation>프리셋 가져오기</translation>
    </message>
    <message>
        <source>Export Presets</source>
        <translation>프리셋 내보내기</translation>
    </message>
    <message>
        <source>Change Segment</source>
        <translation>단 변경</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>단 추가</translation>
    </message>
    <message>
        <source>Delete Segment</source>
        <translation>단 삭제</translation>
    </message>
    <message>
        <source>Move Segment</source>
        <translation>단 이동</translation>
    </message>
    <message>
        <source>“%1” has no such input</source>
        <translation>“%1”에 해당 입력이 없습니다</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>입력 추가</translation>
    </message>
    <message>
        <source>Change Input</source>
        <translation>입력 변경</translation>
    </message>
    <message>
        <source>Remove Input</source>
        <translation>입력 삭제</translation>
    </message>
    <message>
        <source>Add Output</source>
        <translation>출력 추가</translation>
    </message>
    <message>
        <source>Change Output</source>
        <translation>출력 변경</translation>
    </message>
    <message>
        <source>Remove Output</source>
        <translation>출력 삭제</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>렌더링</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>역할 변경</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>원화 다시 불러오기</translation>
    </message>
    <message>
        <source>Mesh density</source>
        <translation>메쉬 밀도</translation>
    </message>
    <message>
        <source>Change Mesh Density</source>
        <translation>메쉬 밀도 변경</translation>
    </message>
    <message>
        <source>expected %1 offsets, one for each point</source>
        <translation>정점마다 하나씩 오프셋 %1개가 필요합니다</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>draw order</source>
        <translation>그리기 순서</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>키 추가</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>키 삭제</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>정점 이동</translation>
    </message>
    <message>
        <source>Turn or Scale Deformer</source>
        <translation>디포머 회전·크기 조절</translation>
    </message>
    <message>
        <source>Mirror Keyform</source>
        <translation>키폼 반전</translation>
    </message>
    <message>
        <source>Change Keyform</source>
        <translation>키폼 변경</translation>
    </message>
    <message>
        <source>give either deformer or part</source>
        <translation>deformer와 part 중 하나만 지정해 주십시오</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no mask</source>
        <translation>“%1” 오브젝트는 아트메쉬가 아니어서 마스크가 없습니다</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>오브젝트 이름 변경</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Move Object</source>
        <translation>오브젝트 이동</translation>
    </message>
    <message>
        <source>Add Warp Deformer</source>
        <translation>워프 디포머 추가</translation>
    </message>
    <message>
        <source>Add Rotation Deformer</source>
        <translation>회전 디포머 추가</translation>
    </message>
    <message>
        <source>Change Mask</source>
        <translation>마스크 변경</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>오브젝트 삭제</translation>
    </message>
    <message>
        <source>Change Object</source>
        <translation>오브젝트 변경</translation>
    </message>
    <message>
        <source>Add Deformer</source>
        <translation>디포머 추가</translation>
    </message>
    <message>
        <source>a skeleton keeps its meshes; delete it, and put a new one</source>
        <translation>스켈레톤의 아트메쉬는 바꿀 수 없습니다. 삭제한 뒤 새로 put해 주십시오</translation>
    </message>
    <message>
        <source>“%1” has a skeleton already</source>
        <translation>“%1”에 이미 스켈레톤이 있습니다</translation>
    </message>
    <message>
        <source>Change Skeleton</source>
        <translation>스켈레톤 변경</translation>
    </message>
    <message>
        <source>Add Skeleton</source>
        <translation>스켈레톤 추가</translation>
    </message>
    <message>
        <source>Remove Skeleton</source>
        <translation>스켈레톤 삭제</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>흔들림 변경</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>흔들림 추가</translation>
    </message>
    <message>
        <source>Turn Swing into Keyforms</source>
        <translation>흔들림을 키폼으로 변환</translation>
    </message>
    <message>
        <source>Remove Swing</source>
        <translation>흔들림 삭제</translation>
    </message>
    <message>
        <source>Add Simulation</source>
        <translation>시뮬레이션 추가</translation>
    </message>
    <message>
        <source>Delete Simulation</source>
        <translation>시뮬레이션 삭제</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>베이크</translation>
    </message>
    <message>
        <source>Change Simulation</source>
        <translation>시뮬레이션 변경</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>콜라이더 추가</translation>
    </message>
    <message>
        <source>Delete Collider</source>
        <translation>콜라이더 삭제</translation>
    </message>
    <message>
        <source>Change Collider</source>
        <translation>콜라이더 변경</translation>
    </message>
    <message>
        <source>Change Wind</source>
        <translation>바람 변경</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>단 수</translation>
    </message>
    <message>
        <source>length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>mobility</source>
        <translation>흔들림 영향력</translation>
    </message>
    <message>
        <source>reaction speed</source>
        <translation>반응 속도</translation>
    </message>
    <message>
        <source>convergence speed</source>
        <translation>수렴 속도</translation>
    </message>
    <message>
        <source>%1 of segment %2</source>
        <translation>%2단의 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>influence</source>
        <translation>영향도</translation>
    </message>
    <message>
        <source>invert %1</source>
        <translation>%1 반전</translation>
    </message>
    <message>
        <source>type</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>pendulum no.</source>
        <translation>진자 No</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>free wiring on</source>
        <translation>자유 연결 켜짐</translation>
    </message>
    <message>
        <source>free wiring off</source>
        <translation>자유 연결 꺼짐</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>add input %1</source>
        <translation>입력 %1 추가</translation>
    </message>
    <message>
        <source>remove input %1</source>
        <translation>입력 %1 삭제</translation>
    </message>
    <message>
        <source>add output %1</source>
        <translation>출력 %1 추가</translation>
    </message>
    <message>
        <source>remove output %1</source>
        <translation>출력 %1 삭제</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Frame rate %1 → %2</source>
        <translation>프레임 레이트 %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>그룹 %1개</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>오브젝트 %1개</translation>
    </message>
    <message>
        <source>give either take, or source and number</source>
        <translation>take를 지정하거나, source와 number를 지정해 주십시오</translation>
    </message>
    <message>
        <source>expected pairs of a time and a value, with the times in order from 0</source>
        <translation>시간과 값의 쌍을 0부터 시간순으로 나열해야 합니다</translation>
    </message>
    <message>
        <source>Record Take</source>
        <translation>테이크 녹화</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>테이크 가져오기</translation>
    </message>
    <message>
        <source>Keep Take</source>
        <translation>테이크 보관</translation>
    </message>
    <message>
        <source>Rename Take</source>
        <translation>테이크 이름 변경</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>테이크 삭제</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>테이크 내보내기</translation>
    </message>
    <message>
        <source>Fit Scale</source>
        <translation>배율 맞추기</translation>
    </message>
    <message>
        <source>Refit the groups for %1 fps</source>
        <translation>그룹을 %1 fps에 맞게 재조정</translation>
    </message>
    <message>
        <source>Change Frame Rate and Refit</source>
        <translation>프레임 레이트 변경 및 재조정</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Tune the Feel</source>
        <translation>흔들림 느낌 튜닝</translation>
    </message>
    <message>
        <source>there is not enough memory for that; close other programs and try again</source>
        <translation>메모리가 부족합니다. 다른 프로그램을 닫고 다시 시도해 주십시오</translation>
    </message>
    <message>
        <source>that group is not in the document</source>
        <translation>해당 그룹이 문서에 없습니다</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 segments, and %3 inputs or outputs</source>
        <translation>“%1”의 단은 최대 %2개, 입력과 출력은 각각 최대 %3개입니다</translation>
    </message>
    <message>
        <source>a value of “%1” would be too large, or no number at all</source>
        <translation>“%1”의 값이 너무 커지거나 숫자가 아니게 됩니다</translation>
    </message>
    <message>
        <source>a generated group goes only with its source; switch it off instead</source>
        <translation>생성된 그룹은 생성 원본과 함께만 삭제됩니다. 대신 꺼 주십시오</translation>
    </message>
    <message>
        <source>only a generated group that has been edited can be restored</source>
        <translation>생성된 뒤 편집한 그룹만 복원할 수 있습니다</translation>
    </message>
    <message>
        <source>that is already the end of the list</source>
        <translation>이미 목록의 끝입니다</translation>
    </message>
    <message>
        <source>a custom group has no generator</source>
        <translation>사용자 지정 그룹에는 생성 원본이 없습니다</translation>
    </message>
    <message>
        <source>the frame rate must be from 0 to %1</source>
        <translation>프레임 레이트는 0~%1 범위여야 합니다</translation>
    </message>
    <message>
        <source>“%1” has no segment %2</source>
        <translation>“%1”에 %2단이 없습니다</translation>
    </message>
    <message>
        <source>“%1” has only that segment, and a pendulum needs one</source>
        <translation>“%1”의 유일한 단입니다. 진자에는 단이 하나는 필요합니다</translation>
    </message>
    <message>
        <source>“%1” has no input %2</source>
        <translation>“%1”에 %2 입력이 없습니다</translation>
    </message>
    <message>
        <source>“%1” has no output %2</source>
        <translation>“%1”에 %2 출력이 없습니다</translation>
    </message>
    <message>
        <source>there is no parameter %1</source>
        <translation>%1 파라미터가 없습니다</translation>
    </message>
    <message>
        <source>the range of %1 comes from the model</source>
        <translation>%1의 범위는 모델에서 정해집니다</translation>
    </message>
    <message>
        <source>the minimum must be below the maximum</source>
        <translation>최솟값은 최댓값보다 작아야 합니다</translation>
    </message>
    <message>
        <source>a swing or a skeleton finds %1 by its id, so that cannot change</source>
        <translation>흔들림이나 스켈레톤이 %1 파라미터를 ID로 참조하므로 ID를 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” belongs to a swing, a skeleton or a simulation, and goes when that is removed</source>
        <translation>“%1” 항목은 흔들림, 스켈레톤 또는 시뮬레이션에 속하며, 그것을 삭제하면 함께 삭제됩니다</translation>
    </message>
    <message>
        <source>the project has no take “%1”</source>
        <translation>프로젝트에 “%1” 테이크가 없습니다</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>에이전트: %1</translation>
    </message>
    <message>
        <source>the groups or the rig changed while that was waiting its turn, so it was not done; do it again</source>
        <translation>차례를 기다리는 동안 그룹이나 리그가 바뀌어 실행하지 않았습니다. 다시 시도해 주십시오</translation>
    </message>
    <message>
        <source>an id takes 1 to %1 bytes, and no control characters</source>
        <translation>ID는 1~%1바이트여야 하며 제어 문자는 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the range needs room for keys, with the default inside it</source>
        <translation>범위에는 키를 둘 폭이 있어야 하며, 기본값은 그 안에 있어야 합니다</translation>
    </message>
    <message>
        <source>another parameter has the id %1</source>
        <translation>ID가 %1인 파라미터가 이미 있습니다</translation>
    </message>
    <message>
        <source>the keys of %1 would come too close together in that range</source>
        <translation>그 범위에서는 %1의 키 간격이 너무 좁아집니다</translation>
    </message>
    <message>
        <source>%1 has blend shapes, so it can have no keys</source>
        <translation>%1에는 블렌드 셰이프가 있어 키를 둘 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” has no key on %2 there</source>
        <translation>“%1”에는 %2의 해당 위치에 키가 없습니다</translation>
    </message>
    <message>
        <source>a keyform is mirrored across the default of %1, and its range has no other side for this one</source>
        <translation>키폼은 %1의 기본값을 기준으로 반전되는데, 범위에 이 키폼의 반대쪽이 없습니다</translation>
    </message>
    <message>
        <source>“%1” is a part, which has no keyforms</source>
        <translation>“%1” 오브젝트는 파츠이므로 키폼이 없습니다</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer</source>
        <translation>“%1” 오브젝트는 회전 디포머가 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no draw order</source>
        <translation>“%1” 오브젝트는 아트메쉬가 아니어서 그리기 순서가 없습니다</translation>
    </message>
    <message>
        <source>that angle or scale is beyond what a model can hold</source>
        <translation>해당 각도나 배율은 모델이 담을 수 있는 범위를 넘습니다</translation>
    </message>
    <message>
        <source>“%1” cannot go inside itself</source>
        <translation>“%1” 오브젝트를 자기 자신 안에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is a part, and only meshes and deformers go into a deformer</source>
        <translation>“%1” 오브젝트는 파츠입니다. 디포머에는 아트메쉬와 디포머만 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>a mesh cannot mask itself</source>
        <translation>아트메쉬는 자기 자신을 마스크로 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the old %1 is kept as %2</source>
        <translation>이전 %1 파일은 %2 파일로 보관됩니다</translation>
    </message>
    <message>
        <source>two different files would be written under this name</source>
        <translation>서로 다른 두 파일이 이 이름으로 기록됩니다</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, so the files are back as they were before it</source>
        <translation>이 위치에서 이전 저장이나 내보내기가 중단되어 파일을 그 전 상태로 되돌렸습니다</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, and cannot be cleared up</source>
        <translation>이 위치에서 이전 저장이나 내보내기가 중단되었으며, 정리할 수 없습니다</translation>
    </message>
    <message>
        <source>that works only on meshes that were made here from layered art</source>
        <translation>이 작업은 여기서 레이어 원화로 만든 아트메쉬에만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>period</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>settle time</source>
        <translation>안정 시간</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>피크</translation>
    </message>
    <message>
        <source>first peak</source>
        <translation>첫 피크</translation>
    </message>
    <message>
        <source>invalid groups would be left out</source>
        <translation>무효인 그룹은 제외됩니다</translation>
    </message>
    <message>
        <source>the original model does not have the rig that was edited here</source>
        <translation>원본 모델에는 여기서 편집한 리그가 없습니다</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>취소되었습니다</translation>
    </message>
    <message>
        <source>the model has no object with the id %1</source>
        <translation>모델에 ID가 %1인 오브젝트가 없습니다</translation>
    </message>
    <message>
        <source>a deformer that “%1” needs is hidden or switched off in this pose</source>
        <translation>“%1”에 필요한 디포머가 이 포즈에서는 숨겨져 있거나 꺼져 있습니다</translation>
    </message>
    <message>
        <source>nothing of the selection is drawn in the default pose</source>
        <translation>기본 포즈에서는 선택 대상이 전혀 그려지지 않습니다</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>신축</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>전단</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>굽힘</translation>
    </message>
    <message>
        <source>area</source>
        <translation>면적</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>복원력</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>공기 저항</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>held share</source>
        <translation>고정 범위</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>마찰</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>gusts</source>
        <translation>돌풍</translation>
    </message>
    <message>
        <source>gust size</source>
        <translation>돌풍 크기</translation>
    </message>
    <message>
        <source>gust rate</source>
        <translation>돌풍 빈도</translation>
    </message>
    <message>
        <source>layer shrink</source>
        <translation>층 축소율</translation>
    </message>
    <message>
        <source>layer strength</source>
        <translation>층 강도</translation>
    </message>
    <message>
        <source>it has changed on disk since it was read</source>
        <translation>읽은 뒤 디스크에서 변경되었습니다</translation>
    </message>
    <message>
        <source>it is outside the model&apos;s folder, %1</source>
        <translation>모델 폴더(%1) 밖에 있습니다</translation>
    </message>
    <message>
        <source>there is a preset “%1” already</source>
        <translation>“%1” 프리셋이 이미 있습니다</translation>
    </message>
    <message>
        <source>the write failed, and the old files could not all be put back yet; they will be when this folder is next opened</source>
        <translation>쓰기에 실패했으며 이전 파일을 아직 모두 되돌리지 못했습니다. 다음에 이 폴더를 열 때 되돌립니다</translation>
    </message>
    <message>
        <source>%1 outputs have scale 0, so they stay still</source>
        <translation>출력 %1개의 배율이 0이어서 움직이지 않습니다</translation>
    </message>
    <message>
        <source>%1 outputs stay still, whichever of their inputs moves</source>
        <translation>출력 %1개가 어떤 입력을 움직여도 움직이지 않습니다</translation>
    </message>
    <message>
        <source>%1 groups swing far past the ends of their parameters, and stick there</source>
        <translation>그룹 %1개가 파라미터의 끝을 크게 넘어 흔들려 끝에 붙습니다</translation>
    </message>
    <message>
        <source>%1 groups loop over the top, so their outputs jump from end to end</source>
        <translation>그룹 %1개가 한 바퀴 돌아 출력이 끝에서 끝으로 튑니다</translation>
    </message>
    <message>
        <source>%1 groups go on swinging long after the motion has ended</source>
        <translation>그룹 %1개가 모션이 끝난 뒤에도 오래 흔들립니다</translation>
    </message>
    <message>
        <source>%1 groups swing differently on a slow or uneven display</source>
        <translation>그룹 %1개가 느리거나 불안정한 디스플레이에서 다르게 흔들립니다</translation>
    </message>
    <message>
        <source>%1 outputs shape no mesh, and no group reads them</source>
        <translation>출력 %1개가 어떤 아트메쉬도 변형하지 않으며, 읽는 그룹도 없습니다</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that face tracking sets</source>
        <translation>출력 %1개가 페이스 트래킹이 설정하는 파라미터를 덮어씁니다</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that a motion or an expression sets</source>
        <translation>출력 %1개가 모션이나 표정이 설정하는 파라미터를 덮어씁니다</translation>
    </message>
    <message>
        <source>%1 outputs wipe out what an earlier group writes</source>
        <translation>출력 %1개가 앞쪽 그룹이 쓴 값을 지웁니다</translation>
    </message>
    <message>
        <source>%1 outputs blend into what an earlier group writes</source>
        <translation>출력 %1개가 앞쪽 그룹이 쓴 값에 섞입니다</translation>
    </message>
    <message>
        <source>%1 inputs are driven later in the list, so they miss that swing</source>
        <translation>입력 %1개가 목록 뒤쪽에서 구동되어 그 흔들림을 받지 못합니다</translation>
    </message>
    <message>
        <source>%1 groups name a parameter that the model lacks</source>
        <translation>그룹 %1개가 모델에 없는 파라미터를 사용합니다</translation>
    </message>
    <message>
        <source>%1 things name ids that the model lacks, and nothing happens for those</source>
        <translation>항목 %1개가 모델에 없는 ID를 가리켜 그 부분은 동작하지 않습니다</translation>
    </message>
    <message>
        <source>%1 motions have their curves out of order, so only some of them play</source>
        <translation>모션 %1개의 커브 순서가 잘못되어 일부만 재생됩니다</translation>
    </message>
    <message>
        <source>%1 sounds are missing</source>
        <translation>사운드 %1개가 없습니다</translation>
    </message>
    <message>
        <source>%1 motions are missing or damaged, and never play</source>
        <translation>모션 %1개가 없거나 손상되어 재생되지 않습니다</translation>
    </message>
    <message>
        <source>%1 textures are missing or damaged</source>
        <translation>텍스처 %1개가 없거나 손상되었습니다</translation>
    </message>
    <message>
        <source>the EyeBlink and LipSync groups are empty, so the model neither blinks nor moves its lips by itself</source>
        <translation>EyeBlink와 LipSync 그룹이 비어 있어 모델이 자동으로 눈을 깜빡이거나 립싱크하지 않습니다</translation>
    </message>
    <message>
        <source>%1 findings like this one</source>
        <translation>비슷한 검사 결과 %1건</translation>
    </message>
    <message>
        <source>the curves are not in the order Model, Parameter, PartOpacity, so runtimes stop at the first that is out of order</source>
        <translation>커브가 Model, Parameter, PartOpacity 순서가 아니어서 런타임이 순서가 어긋난 첫 커브에서 멈춥니다</translation>
    </message>
    <message>
        <source>a curve has the Target %1, which does not exist, so that curve does nothing</source>
        <translation>커브의 Target(%1)이 존재하지 않아 그 커브는 동작하지 않습니다</translation>
    </message>
    <message>
        <source>PhysicsDictionary names fewer groups than there are, on which Unity&apos;s importer fails</source>
        <translation>PhysicsDictionary의 그룹 수가 실제보다 적어 Unity 임포터가 실패합니다</translation>
    </message>
    <message>
        <source>%1 has data for the meshes %2, which the model lacks, so the host never gets it</source>
        <translation>%1에 모델에 없는 아트메쉬(%2)의 데이터가 있어 호스트에 전달되지 않습니다</translation>
    </message>
    <message>
        <source>the user data %1 is missing, so the host gets none</source>
        <translation>사용자 데이터(%1)가 없어 호스트에 아무것도 전달되지 않습니다</translation>
    </message>
    <message>
        <source>the user data cannot be read, so the host gets none</source>
        <translation>사용자 데이터를 읽을 수 없어 호스트에 아무것도 전달되지 않습니다</translation>
    </message>
    <message>
        <source>%1 does not name %2, which lies beside it, so nothing swings</source>
        <translation>%1에 같은 폴더의 %2 파일이 지정되어 있지 않아 아무것도 흔들리지 않습니다</translation>
    </message>
    <message>
        <source>a texture is white, or the model does not load</source>
        <translation>텍스처가 하얗게 나오거나 모델을 불러오지 못합니다</translation>
    </message>
    <message>
        <source>a motion never plays</source>
        <translation>재생되지 않는 모션이 있습니다</translation>
    </message>
    <message>
        <source>an expression never shows</source>
        <translation>표시되지 않는 표정이 있습니다</translation>
    </message>
    <message>
        <source>nothing swings</source>
        <translation>아무것도 흔들리지 않습니다</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, so it does nothing</source>
        <translation>네이티브 런타임이 이 파일을 알림 없이 버리므로 아무 효과가 없습니다</translation>
    </message>
    <message>
        <source>some runtimes may not read this file</source>
        <translation>일부 런타임은 이 파일을 읽지 못할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Fill It</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Write It Lower</source>
        <translation>낮은 버전으로 쓰기</translation>
    </message>
    <message>
        <source>Use the Nearest Blend Modes</source>
        <translation>가장 가까운 블렌드 모드 사용</translation>
    </message>
    <message>
        <source>version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Rewrite the Name</source>
        <translation>이름 고쳐 쓰기</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>no physics</source>
        <translation>물리 연산 없음</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>다시 세기</translation>
    </message>
    <message>
        <source>Sort the Curves</source>
        <translation>커브 정렬</translation>
    </message>
    <message>
        <source>the same curves, in the order that runtimes need</source>
        <translation>같은 커브를 런타임에 필요한 순서로 정렬합니다</translation>
    </message>
    <message>
        <source>Rewrite It</source>
        <translation>다시 쓰기</translation>
    </message>
    <message>
        <source>the same values, laid out as Cubism Editor does</source>
        <translation>같은 값을 Cubism Editor와 같은 서식으로 씁니다</translation>
    </message>
    <message>
        <source>each group without a name gets its id as one</source>
        <translation>이름이 없는 그룹은 ID를 이름으로 사용합니다</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>복구됨</translation>
    </message>
    <message>
        <source>widest bend %1° → %2°</source>
        <translation>최대 굽힘 %1° → %2°</translation>
    </message>
    <message>
        <source>lasting swing %1% → %2%</source>
        <translation>남는 흔들림 %1% → %2%</translation>
    </message>
    <message>
        <source>peak %1% → %2%</source>
        <translation>피크 %1% → %2%</translation>
    </message>
    <message>
        <source>the expression “%1” sets %2, which the model lacks, so nothing happens there</source>
        <translation>“%1” 표정이 모델에 없는 %2 값을 설정하므로 그 부분은 동작하지 않습니다</translation>
    </message>
    <message>
        <source>the motion “%1” moves %2, which the model lacks, so nothing happens there</source>
        <translation>“%1” 모션이 모델에 없는 %2 값을 움직이므로 그 부분은 동작하지 않습니다</translation>
    </message>
    <message>
        <source>the %1 switches the parts %2, which the model lacks, so nothing happens there</source>
        <translation>%1에서 모델에 없는 파츠(%2)를 전환하므로 그 부분은 동작하지 않습니다</translation>
    </message>
    <message>
        <source>the hit area “%1” is the mesh %2, which the model lacks, so touching it does nothing</source>
        <translation>“%1” 히트 영역이 모델에 없는 아트메쉬(%2)여서 터치해도 반응하지 않습니다</translation>
    </message>
    <message>
        <source>the group %1 lists %2, which the model lacks, so nothing happens there</source>
        <translation>%1 그룹에 모델에 없는 %2 항목이 있어 그 부분은 동작하지 않습니다</translation>
    </message>
    <message>
        <source>the EyeBlink group is empty, so the model does not blink by itself</source>
        <translation>EyeBlink 그룹이 비어 있어 모델이 자동으로 눈을 깜빡이지 않습니다</translation>
    </message>
    <message>
        <source>the LipSync group is empty, so the mouth does not follow speech</source>
        <translation>LipSync 그룹이 비어 있어 입이 음성에 맞춰 움직이지 않습니다</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads the moc3 and poses it as Furiko does: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1에서 moc3를 불러올 수 있고 포즈도 Furiko와 같습니다. 포즈 %4개에서 최대 차이는 %2픽셀, 불투명도 %3입니다</translation>
    </message>
    <message>
        <source>Cubism Core %1 poses the model otherwise than Furiko does, as at the mesh %5: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1에서는 %5 아트메쉬 등의 포즈가 Furiko와 다릅니다. 포즈 %4개에서 최대 차이는 %2픽셀, 불투명도 %3입니다</translation>
    </message>
    <message>
        <source>this cannot be loaded as a Cubism Core library: %1</source>
        <translation>Cubism Core 라이브러리로 불러올 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Cubism Core %1 refuses the moc3 in %2, so the model does not load there</source>
        <translation>Cubism Core %1의 %2에서 moc3를 거부하므로 이 Core에서는 모델을 불러올 수 없습니다</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads moc3 versions up to %2, and this one has version %3</source>
        <translation>Cubism Core %1에서는 moc3 버전 %2까지 불러올 수 있지만 이 파일은 버전 %3입니다</translation>
    </message>
    <message>
        <source>Cubism Core crashed or stopped answering</source>
        <translation>Cubism Core에 크래시가 났거나 응답이 멈췄습니다</translation>
    </message>
    <message>
        <source>Cubism Core finds other objects or vertices in the moc3 than Furiko does</source>
        <translation>Cubism Core가 moc3에서 읽은 오브젝트나 정점이 Furiko와 다릅니다</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what face tracking sets there is lost or jitters</source>
        <translation>물리 연산이 마지막에 실행되어 %1 값을 덮어쓰므로 페이스 트래킹 값이 사라지거나 떨립니다</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what “%2” does with it is lost</source>
        <translation>물리 연산이 마지막에 실행되어 %1 값을 덮어쓰므로 “%2”의 움직임이 사라집니다</translation>
    </message>
    <message>
        <source>the moc3 has version %1, which takes Cubism Core %2 or later; in Core %3 the model does not load</source>
        <translation>moc3 버전이 %1이어서 Cubism Core %2 이상이 필요합니다. Core %3에서는 모델을 불러올 수 없습니다</translation>
    </message>
    <message>
        <source>the meshes use %1 different lists of masks; beyond %2 the clipping is wrong, unless the host adds mask buffers</source>
        <translation>아트메쉬가 마스크 조합 %1가지를 사용합니다. %2가지를 넘으면 호스트가 마스크 버퍼를 늘리지 않는 한 클리핑이 깨집니다</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and many phones load none over 8192</source>
        <translation>텍스처가 %1×%2입니다. 8192를 넘는 텍스처는 불러오지 못하는 스마트폰이 많습니다</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and WebGL 1 has mipmaps only for powers of two, so it shimmers when it is drawn small</source>
        <translation>텍스처가 %1×%2입니다. WebGL 1은 2의 거듭제곱 크기에만 밉맵을 지원하므로 작게 그리면 자글거립니다</translation>
    </message>
    <message>
        <source>“%1” is glued to “%2”, which is switched off in some poses; runtimes may differ in where they draw it then</source>
        <translation>“%1” 아트메쉬가 일부 포즈에서 꺼지는 “%2”에 글루로 붙어 있습니다. 이때 그려지는 위치는 런타임마다 다를 수 있습니다</translation>
    </message>
    <message>
        <source>the rotation “%1” is in the warp “%2”, which is collapsed in some poses; runtimes may differ in how they turn it then</source>
        <translation>“%1” 회전 디포머가 일부 포즈에서 찌그러지는 “%2” 워프 디포머 안에 있습니다. 이때의 회전은 런타임마다 다를 수 있습니다</translation>
    </message>
    <message>
        <source>%1 stays still, whichever of its inputs moves</source>
        <translation>%1 출력은 어떤 입력을 움직여도 움직이지 않습니다</translation>
    </message>
    <message>
        <source>%1 has scale 0, so it stays still</source>
        <translation>%1의 배율이 0이어서 움직이지 않습니다</translation>
    </message>
    <message>
        <source>--core needs a model, and this has none</source>
        <translation>--core에는 모델이 필요하지만 여기에는 모델이 없습니다</translation>
    </message>
    <message>
        <source>the check has no such finding now; run it again</source>
        <translation>지금은 해당 검사 결과가 없습니다. 다시 검사해 주십시오</translation>
    </message>
    <message>
        <source>no fix for that would do more good than harm</source>
        <translation>부작용보다 효과가 큰 수정 방법이 없습니다</translation>
    </message>
    <message>
        <source>an error cannot be marked as intended</source>
        <translation>오류는 의도됨으로 표시할 수 없습니다</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1(%2건)</translation>
    </message>
    <message>
        <source>Repair the Files</source>
        <translation>파일 복구</translation>
    </message>
    <message>
        <source>Mark as Intended</source>
        <translation>의도됨으로 표시</translation>
    </message>
    <message>
        <source>Mark as Not Intended</source>
        <translation>의도됨 해제</translation>
    </message>
    <message>
        <source>Change the Target</source>
        <translation>납품 대상 변경</translation>
    </message>
    <message>
        <source>the model was not tried in Cubism Core</source>
        <translation>모델을 Cubism Core에서 시험하지 못했습니다</translation>
    </message>
    <message>
        <source>the inputs and outputs of %1 went with it; groups affected: %2</source>
        <translation>%1의 입력과 출력도 함께 삭제했습니다. 영향을 받은 그룹: %2</translation>
    </message>
    <message>
        <source>two groups would have the id %1, and streaming apps tell groups apart by id</source>
        <translation>두 그룹의 ID(%1)가 같아집니다. 방송 앱은 그룹을 ID로 구분합니다</translation>
    </message>
    <message>
        <source>“%1” has a key there already</source>
        <translation>“%1”의 해당 위치에 이미 키가 있습니다</translation>
    </message>
    <message>
        <source>the other side of “%1” is a mirror of this pose already</source>
        <translation>“%1”의 반대쪽은 이미 이 포즈를 반전한 형태입니다</translation>
    </message>
    <message>
        <source>add a key on %1 at %2</source>
        <translation>%1의 %2 위치에 키 추가</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no blend mode</source>
        <translation>“%1” 오브젝트는 아트메쉬가 아니어서 블렌드 모드가 없습니다</translation>
    </message>
    <message>
        <source>Change Blend Mode</source>
        <translation>블렌드 모드 변경</translation>
    </message>
    <message>
        <source>the archive would unpack to over %1 MB, which is the limit</source>
        <translation>압축을 풀면 한도인 %1 MB를 넘습니다</translation>
    </message>
    <message>
        <source>the archive names a path outside itself: %1</source>
        <translation>압축 파일이 외부 경로를 가리킵니다: %1</translation>
    </message>
    <message>
        <source>the archive has too many files; the limit is %1</source>
        <translation>압축 파일 안의 파일이 너무 많습니다. 최대 %1개입니다</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2, in another Unicode form or case; Linux, Android and the web will not find it</source>
        <translation>지정된 이름은 %1이지만 실제 파일은 유니코드 형식이나 대소문자가 다른 %2입니다. Linux, Android, 웹에서는 찾지 못합니다</translation>
    </message>
    <message>
        <source>it names %1 with a backslash, which works only on Windows</source>
        <translation>%1 경로에 백슬래시가 쓰여 Windows에서만 동작합니다</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; only a web server will find it</source>
        <translation>지정된 이름은 %1이지만 실제 파일은 %2입니다. 웹 서버에서만 찾을 수 있습니다</translation>
    </message>
    <message>
        <source>the %1 is damaged or cut off</source>
        <translation>%1 파일이 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>the picture is too large; the limit is %1 pixels each way</source>
        <translation>이미지가 너무 큽니다. 가로세로 각각 최대 %1픽셀입니다</translation>
    </message>
    <message>
        <source>the file would be too large to be read again; the limits are %1 MB and %2 values</source>
        <translation>파일이 너무 커져 다시 읽을 수 없게 됩니다. 한도는 %1 MB, 값 %2개입니다</translation>
    </message>
    <message>
        <source>the name must end in physics3.json, model3.json, .zip or .furiko</source>
        <translation>이름은 physics3.json, model3.json, .zip, .furiko 중 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>these files lie with the model but are not delivered: %1</source>
        <translation>다음 파일은 모델과 같은 곳에 있지만 납품에는 포함되지 않습니다: %1</translation>
    </message>
    <message>
        <source>a file of the model is left out</source>
        <translation>모델의 파일 하나가 제외됩니다</translation>
    </message>
    <message>
        <source>%1 lay outside the model&apos;s folder, and is delivered as %2</source>
        <translation>%1 파일은 모델 폴더 밖에 있어 %2 파일로 납품됩니다</translation>
    </message>
    <message>
        <source>another model here has its own %1, so this one&apos;s is called %2</source>
        <translation>이 위치의 다른 모델이 %1 파일을 사용하므로 이 모델의 파일 이름은 %2입니다</translation>
    </message>
    <message>
        <source>the zip has no model3.json and no moc3</source>
        <translation>zip에 model3.json도 moc3도 없습니다</translation>
    </message>
    <message>
        <source>the zip has %1 models, and %2 was opened; unpack it to open another</source>
        <translation>zip에 모델이 %1개 있어 %2 모델을 열었습니다. 다른 모델을 열려면 압축을 풀어 주십시오</translation>
    </message>
    <message>
        <source>no model3.json names it, so its textures and other files were found by their names; an export has one</source>
        <translation>이 파일을 지정한 model3.json이 없어 텍스처 등의 파일을 이름으로 찾았습니다. 내보내면 model3.json이 만들어집니다</translation>
    </message>
    <message>
        <source>the folder has no model3.json and no moc3</source>
        <translation>폴더에 model3.json도 moc3도 없습니다</translation>
    </message>
    <message>
        <source>the folder has %1 %2 files; open the one that you mean</source>
        <translation>폴더에 %2 파일이 %1개 있습니다. 원하는 파일을 열어 주십시오</translation>
    </message>
    <message>
        <source>the layer “%1” has the blend mode %2, which Cubism Core 5 lacks, so it gets the nearest that every runtime has: %3</source>
        <translation>“%1” 레이어의 블렌드 모드(%2)는 Cubism Core 5에 없어 모든 런타임에 있는 가장 가까운 모드를 사용합니다: %3</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is repaired</source>
        <translation>복구하기 전에는 Cubism 런타임이 이 파일을 읽지 못할 수 있습니다</translation>
    </message>
    <message>
        <source>it names %1, which is missing wherever the folder alone is sent; an export to another folder brings it in</source>
        <translation>%1 파일이 지정되어 있지만 폴더만 보내면 이 파일은 빠집니다. 다른 폴더로 내보내면 함께 포함됩니다</translation>
    </message>
    <message>
        <source>a file could not be repaired</source>
        <translation>복구하지 못한 파일이 있습니다</translation>
    </message>
    <message>
        <source>“%1” has no output to be named after</source>
        <translation>“%1”에는 이름을 따올 출력이 없습니다</translation>
    </message>
    <message>
        <source>Name Groups by What They Move</source>
        <translation>움직이는 대상으로 그룹 이름 지정</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>amount ×%1</source>
        <translation>크기 ×%1</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>속도 ×%1</translation>
    </message>
    <message>
        <source>bounce ×%1</source>
        <translation>탄력 ×%1</translation>
    </message>
    <message>
        <source>Adjust the Feel</source>
        <translation>흔들림 느낌 조정</translation>
    </message>
    <message>
        <source>choose at least one parameter for it to move</source>
        <translation>움직일 파라미터를 하나 이상 선택해 주십시오</translation>
    </message>
    <message>
        <source>choose the parameter that it reads</source>
        <translation>읽을 파라미터를 선택해 주십시오</translation>
    </message>
    <message>
        <source>this recipe reads %1, which the model does not have</source>
        <translation>이 레시피가 읽는 %1 파라미터가 모델에 없습니다</translation>
    </message>
    <message>
        <source>%1 can be used only once here</source>
        <translation>여기서는 %1 파라미터를 한 번만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>“%1” drives %2 already</source>
        <translation>“%1” 그룹이 이미 %2 파라미터를 구동합니다</translation>
    </message>
    <message>
        <source>the clip shows the first %1 seconds of the take</source>
        <translation>클립에는 테이크의 처음 %1초가 담깁니다</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>클립 내보내기</translation>
    </message>
    <message>
        <source>reaches %1%, was %2%</source>
        <translation>%1%까지 도달(이전 %2%)</translation>
    </message>
    <message>
        <source>peaks after %1 s, was %2 s</source>
        <translation>피크까지 %1초(이전 %2초)</translation>
    </message>
    <message>
        <source>swings once in %1 s, was %2 s</source>
        <translation>주기 %1초(이전 %2초)</translation>
    </message>
    <message>
        <source>takes over 6 s to settle, was %1 s</source>
        <translation>안정까지 6초 초과(이전 %1초)</translation>
    </message>
    <message>
        <source>settles in %1 s, was over 6 s</source>
        <translation>%1초 후 안정(이전 6초 초과)</translation>
    </message>
    <message>
        <source>settles in %1 s, was %2 s</source>
        <translation>%1초 후 안정(이전 %2초)</translation>
    </message>
    <message>
        <source>no longer moves</source>
        <translation>더 이상 움직이지 않음</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>feels the same</source>
        <translation>흔들림 느낌 동일</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>is added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>is switched on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>is switched off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>is removed</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>give either state, or path and revision</source>
        <translation>state를 지정하거나, path와 revision을 지정해 주십시오</translation>
    </message>
    <message>
        <source>out of the folder</source>
        <translation>폴더에서 꺼내기</translation>
    </message>
    <message>
        <source>into the folder %1</source>
        <translation>%1 폴더로 이동</translation>
    </message>
    <message>
        <source>the clipboard holds no group; copy one first</source>
        <translation>클립보드에 그룹이 없습니다. 먼저 복사해 주십시오</translation>
    </message>
    <message>
        <source>the copied group does not move, so it has no feel</source>
        <translation>복사한 그룹은 움직이지 않아 흔들림 느낌이 없습니다</translation>
    </message>
    <message>
        <source>that pendulum was tuned at another frame rate, so it swings differently here; paste its feel to match it</source>
        <translation>이 진자는 다른 프레임 레이트에서 조정되어 여기서는 다르게 흔들립니다. 똑같이 맞추려면 흔들림 느낌을 붙여 넣어 주십시오</translation>
    </message>
    <message>
        <source>“%1” cannot quite take that feel, and has the nearest one</source>
        <translation>“%1”에는 그 흔들림 느낌을 그대로 적용할 수 없어 가장 가깝게 맞췄습니다</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>흔들림 느낌 붙여넣기</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>입력 붙여넣기</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>진자 붙여넣기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Link as a Family</source>
        <translation>패밀리로 링크</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>패밀리에서 제외</translation>
    </message>
    <message>
        <source>Override a Value</source>
        <translation>값 개별 설정</translation>
    </message>
    <message>
        <source>Follow the Master</source>
        <translation>마스터 따르기</translation>
    </message>
    <message>
        <source>Suggest Families</source>
        <translation>패밀리 제안</translation>
    </message>
    <message>
        <source>Sort into Folders</source>
        <translation>폴더로 정리</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the imported groups do without it</source>
        <translation>모델에 %1 파라미터가 없어 가져온 그룹에서는 이를 사용하지 않습니다</translation>
    </message>
    <message>
        <source>this recipe does not take it</source>
        <translation>이 레시피에는 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>New from Recipe</source>
        <translation>레시피로 만들기</translation>
    </message>
    <message>
        <source>a family needs another group besides its master</source>
        <translation>패밀리에는 마스터 외에 다른 그룹이 필요합니다</translation>
    </message>
    <message>
        <source>none of these groups is in a family</source>
        <translation>이 중 패밀리에 속한 그룹이 없습니다</translation>
    </message>
    <message>
        <source>none of these groups follows a master</source>
        <translation>이 중 마스터를 따르는 그룹이 없습니다</translation>
    </message>
    <message>
        <source>these groups move no named part, and their parameters are in no folder</source>
        <translation>이 그룹들은 이름 있는 파츠를 움직이지 않으며, 파라미터도 폴더에 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>none of these groups feeds another</source>
        <translation>이 중 다른 그룹에 입력을 주는 그룹이 없습니다</translation>
    </message>
    <message>
        <source>Long chain</source>
        <translation>긴 체인</translation>
    </message>
    <message>
        <source>A lock, a braid or a tail that bends along its length, with a segment for each parameter.</source>
        <translation>전체가 휘는 머리 가닥, 땋은 머리, 꼬리에 씁니다. 파라미터마다 단이 하나씩 생깁니다.</translation>
    </message>
    <message>
        <source>Parameters, from the root to the tip</source>
        <translation>파라미터(뿌리에서 끝 순서)</translation>
    </message>
    <message>
        <source>The eyes wobble after a blink, and the highlights a moment later.</source>
        <translation>눈을 깜빡이면 눈동자가 흔들리고, 조금 늦게 하이라이트가 흔들립니다.</translation>
    </message>
    <message>
        <source>Eye shape</source>
        <translation>눈동자 모양</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>하이라이트</translation>
    </message>
    <message>
        <source>Vertical bounce</source>
        <translation>상하 출렁임</translation>
    </message>
    <message>
        <source>Something soft bobs when the head or the body rises and falls.</source>
        <translation>머리나 몸이 오르내릴 때 부드러운 부분이 출렁입니다.</translation>
    </message>
    <message>
        <source>Parameters that bounce</source>
        <translation>출렁일 파라미터</translation>
    </message>
    <message>
        <source>Delayed follow</source>
        <translation>지연 추종</translation>
    </message>
    <message>
        <source>One parameter copies another a moment late, as the body follows the head.</source>
        <translation>몸이 머리를 따라가듯 파라미터가 다른 파라미터를 조금 늦게 따라갑니다.</translation>
    </message>
    <message>
        <source>Parameters that follow</source>
        <translation>따라갈 파라미터</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>추종 대상</translation>
    </message>
    <message>
        <source>Ear twitch</source>
        <translation>귀 쫑긋</translation>
    </message>
    <message>
        <source>The ears give a quick flick on each blink.</source>
        <translation>눈을 깜빡일 때마다 귀가 쫑긋 움직입니다.</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>귀</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>치마</translation>
    </message>
    <message>
        <source>A skirt sways with the body and flares when it drops.</source>
        <translation>치마가 몸을 따라 흔들리고, 몸이 내려가면 퍼집니다.</translation>
    </message>
    <message>
        <source>Sideways, from the waist to the hem</source>
        <translation>좌우 흔들림(허리에서 밑단 순서)</translation>
    </message>
    <message>
        <source>Pendant</source>
        <translation>펜던트</translation>
    </message>
    <message>
        <source>An earring or a charm hangs straight down and swings for a long time.</source>
        <translation>귀걸이나 장식이 곧게 늘어져 오래 흔들립니다.</translation>
    </message>
    <message>
        <source>Swing with a switch</source>
        <translation>스위치가 있는 흔들림</translation>
    </message>
    <message>
        <source>A swing that stops while a toggle is at the end away from its default.</source>
        <translation>토글이 기본값의 반대쪽 끝에 있는 동안 흔들림이 멈춥니다.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>토글</translation>
    </message>
    <message>
        <source>it is too weak to see at real head movement: %1 moves by %2% at most</source>
        <translation>실제 머리 움직임에서는 너무 약해 보이지 않습니다. %1의 움직임은 최대 %2%입니다</translation>
    </message>
    <message>
        <source>%1 trembles by %2% from tracker noise, while the head keeps still</source>
        <translation>머리가 멈춰 있어도 트래커 노이즈로 %1 값이 %2% 떨립니다</translation>
    </message>
    <message>
        <source>the name must end in .csv, motion3.json or .furiko</source>
        <translation>이름은 .csv, motion3.json, .furiko 중 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>no tracking input is mapped to any of its parameters</source>
        <translation>어떤 파라미터에도 트래킹 입력이 매핑되어 있지 않습니다</translation>
    </message>
    <message>
        <source>--seconds takes a number</source>
        <translation>--seconds에는 숫자가 필요합니다</translation>
    </message>
    <message>
        <source>all scales ×%1</source>
        <translation>모든 배율 ×%1</translation>
    </message>
    <message>
        <source>returns without swinging; one swing took %1 s</source>
        <translation>흔들림 없이 복귀(이전 주기 %1초)</translation>
    </message>
    <message>
        <source>swings once in %1 s; it returned without swinging</source>
        <translation>주기 %1초(이전에는 흔들림 없이 복귀)</translation>
    </message>
    <message>
        <source>swings, and was still before</source>
        <translation>흔들림(이전에는 정지)</translation>
    </message>
    <message>
        <source>its order against a group that feeds it</source>
        <translation>입력을 주는 그룹과의 순서</translation>
    </message>
    <message>
        <source>even after the refit these groups swing noticeably differently, as the file was tuned at another frame rate: %1</source>
        <translation>파일이 다른 프레임 레이트에서 조정되어, 재조정 후에도 다음 그룹은 눈에 띄게 다르게 흔들립니다: %1</translation>
    </message>
    <message>
        <source>this needs a take of a face: one that was recorded from a tracker, or one such as Talking</source>
        <translation>얼굴 테이크가 필요합니다. 트래커로 녹화한 테이크나 “말하기” 같은 테이크를 사용해 주십시오</translation>
    </message>
    <message>
        <source>no face came in that time; %1 packets were taken and %2 dropped</source>
        <translation>시간 안에 얼굴 데이터가 오지 않았습니다. 패킷 수신 %1개, 폐기 %2개</translation>
    </message>
    <message>
        <source>%1 packets were dropped, as malformed or from another address</source>
        <translation>형식이 잘못되었거나 다른 주소에서 온 패킷 %1개를 폐기했습니다</translation>
    </message>
    <message>
        <source>nothing is mapped to %1</source>
        <translation>%1에 매핑된 것이 없습니다</translation>
    </message>
    <message>
        <source>VTube Studio plays at 30, 60 or 120 fps, or at its own rate, which is 0</source>
        <translation>VTube Studio는 30, 60, 120 fps 또는 앱 자체 프레임 레이트(0)로 재생합니다</translation>
    </message>
    <message>
        <source>a model has at most %1 mappings</source>
        <translation>모델 하나에 매핑은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>Change Mapping</source>
        <translation>매핑 변경</translation>
    </message>
    <message>
        <source>Delete Mapping</source>
        <translation>매핑 삭제</translation>
    </message>
    <message>
        <source>Change VTube Studio&apos;s Physics Settings</source>
        <translation>VTube Studio 물리 연산 설정 변경</translation>
    </message>
    <message>
        <source>Fold Multipliers into Groups</source>
        <translation>배수를 그룹에 반영</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s folder was not found in Steam; name its folder Live2DModels</source>
        <translation>Steam에서 VTube Studio 폴더를 찾지 못했습니다. Live2DModels 폴더를 지정해 주십시오</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>해당 폴더가 없습니다</translation>
    </message>
    <message>
        <source>this model has no folder of its own yet; export it whole, or install it into VTube Studio</source>
        <translation>이 모델에는 아직 자체 폴더가 없습니다. 모델 전체를 내보내거나 VTube Studio에 설치해 주십시오</translation>
    </message>
    <message>
        <source>Install into VTube Studio</source>
        <translation>VTube Studio에 설치</translation>
    </message>
    <message>
        <source>Save into the Model</source>
        <translation>모델에 저장</translation>
    </message>
    <message>
        <source>this model was not found among VTube Studio&apos;s; use File ▸ Install into VTube Studio first</source>
        <translation>VTube Studio에서 이 모델을 찾지 못했습니다. 먼저 파일 ▸ VTube Studio에 설치를 실행해 주십시오</translation>
    </message>
    <message>
        <source>VTube Studio does not list this model; if it was just installed, restart VTube Studio</source>
        <translation>VTube Studio 목록에 이 모델이 없습니다. 방금 설치했다면 VTube Studio를 다시 시작해 주십시오</translation>
    </message>
    <message>
        <source>it names no physics file; use File ▸ Install into VTube Studio first</source>
        <translation>물리 연산 파일이 지정되어 있지 않습니다. 먼저 파일 ▸ VTube Studio에 설치를 실행해 주십시오</translation>
    </message>
    <message>
        <source>VTube Studio has loaded the model, but without its physics</source>
        <translation>VTube Studio가 모델은 불러왔지만 물리 연산은 불러오지 못했습니다</translation>
    </message>
    <message>
        <source>the physics is written, but the model was not loaded again</source>
        <translation>물리 연산은 기록했지만 모델을 다시 불러오지 못했습니다</translation>
    </message>
    <message>
        <source>only the first %1 seconds of the take were played</source>
        <translation>테이크의 처음 %1초만 재생했습니다</translation>
    </message>
    <message>
        <source>Connect to VTube Studio</source>
        <translation>VTube Studio에 연결</translation>
    </message>
    <message>
        <source>Send to VTube Studio</source>
        <translation>VTube Studio로 전송</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>원본 복원</translation>
    </message>
    <message>
        <source>Play in VTube Studio</source>
        <translation>VTube Studio에서 재생</translation>
    </message>
    <message>
        <source>VTube Studio has no multiplier for these groups</source>
        <translation>이 그룹들에는 VTube Studio 배수가 없습니다</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 more multipliers</source>
        <translation>그 외 배수 %1개</translation>
    </message>
    <message>
        <source>VTube Studio has the physics of this model switched off.</source>
        <translation>VTube Studio에서 이 모델의 물리 연산이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>강도 %1</translation>
    </message>
    <message>
        <source>wind %1 (not shown here)</source>
        <translation>바람 %1(여기서는 재현 안 됨)</translation>
    </message>
    <message>
        <source>legacy physics (not shown here)</source>
        <translation>레거시 물리 연산(여기서는 재현 안 됨)</translation>
    </message>
    <message>
        <source>its own frame rate</source>
        <translation>앱 자체 프레임 레이트</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1.</source>
        <translation>VTube Studio에서는 %1 설정으로 재생됩니다.</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1, with %2.</source>
        <translation>VTube Studio에서는 %1, %2 설정으로 재생됩니다.</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings are passed over, and the default mappings are used</source>
        <translation>VTube Studio 설정을 건너뛰고 기본 매핑을 사용합니다</translation>
    </message>
    <message>
        <source>“%1” is not an address that can be found</source>
        <translation>“%1” 주소를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>port %1 cannot be listened on: %2</source>
        <translation>%1 포트에서 수신 대기할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>this source is taken only from this computer, so it has no other address</source>
        <translation>이 소스는 이 컴퓨터에서만 수신하므로 다른 주소를 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>VTube Studio does not answer; start it, and switch on “Allow Plugin API access” in its settings</source>
        <translation>VTube Studio가 응답하지 않습니다. 실행한 뒤 설정에서 “Allow Plugin API access”를 켜 주십시오</translation>
    </message>
    <message>
        <source>switch on “Allow Plugin API access” in VTube Studio&apos;s settings</source>
        <translation>VTube Studio 설정에서 “Allow Plugin API access”를 켜 주십시오</translation>
    </message>
    <message>
        <source>VTube Studio has stopped answering</source>
        <translation>VTube Studio의 응답이 멈췄습니다</translation>
    </message>
    <message>
        <source>what answers on that port does not speak VTube Studio&apos;s API</source>
        <translation>해당 포트에서 응답하는 것은 VTube Studio API가 아닙니다</translation>
    </message>
    <message>
        <source>VTube Studio is still asking whether to allow a plugin; answer it first</source>
        <translation>VTube Studio가 아직 플러그인 허용 여부를 묻고 있습니다. 먼저 응답해 주십시오</translation>
    </message>
    <message>
        <source>no model is loaded in VTube Studio</source>
        <translation>VTube Studio에 불러온 모델이 없습니다</translation>
    </message>
    <message>
        <source>another plugin is moving the model in VTube Studio</source>
        <translation>VTube Studio에서 다른 플러그인이 모델을 움직이고 있습니다</translation>
    </message>
    <message>
        <source>VTube Studio refuses, with error %1</source>
        <translation>VTube Studio가 거부했습니다(오류 %1)</translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation>트래커 노이즈</translation>
    </message>
    <message>
        <source>nothing answers on port %1 of this computer</source>
        <translation>이 컴퓨터의 %1 포트에서 응답이 없습니다</translation>
    </message>
    <message>
        <source>VTube Studio on this computer</source>
        <translation>이 컴퓨터의 VTube Studio</translation>
    </message>
    <message>
        <source>In VTube Studio&apos;s settings, switch on “Allow Plugin API access”, and start the webcam.</source>
        <translation>VTube Studio 설정에서 “Allow Plugin API access”를 켜고 웹캠을 시작합니다.</translation>
    </message>
    <message>
        <source>VTube Studio on an iPhone</source>
        <translation>iPhone의 VTube Studio</translation>
    </message>
    <message>
        <source>In the app&apos;s settings, switch on “3rd Party PC Clients”.</source>
        <translation>앱 설정에서 “3rd Party PC Clients”를 켭니다.</translation>
    </message>
    <message>
        <source>OpenSeeFace</source>
        <translation>OpenSeeFace</translation>
    </message>
    <message>
        <source>Run its facetracker on this computer, sending to this port.</source>
        <translation>이 컴퓨터에서 facetracker를 실행해 이 포트로 전송합니다.</translation>
    </message>
    <message>
        <source>iFacialMocap</source>
        <translation>iFacialMocap</translation>
    </message>
    <message>
        <source>Open iFacialMocap or Facemotion3D on the phone, which shows its address.</source>
        <translation>스마트폰에서 iFacialMocap이나 Facemotion3D를 열면 주소가 표시됩니다.</translation>
    </message>
    <message>
        <source>Live Link Face</source>
        <translation>Live Link Face</translation>
    </message>
    <message>
        <source>Choose Live Link (ARKit), switch on head rotation, and add this computer as a target.</source>
        <translation>Live Link (ARKit)를 선택하고 머리 회전을 켠 뒤 이 컴퓨터를 타깃으로 추가합니다.</translation>
    </message>
    <message>
        <source>VMC</source>
        <translation>VMC</translation>
    </message>
    <message>
        <source>In a program on this computer, switch on its VMC sender, to 127.0.0.1 and this port.</source>
        <translation>이 컴퓨터의 프로그램에서 VMC 전송을 켜고 127.0.0.1의 이 포트로 보냅니다.</translation>
    </message>
    <message>
        <source>access was denied in VTube Studio; connect again, and press Allow there</source>
        <translation>VTube Studio에서 접근이 거부되었습니다. 다시 연결한 뒤 “허용”을 눌러 주십시오</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>말하기</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>듣기</translation>
    </message>
    <message>
        <source>Laughing</source>
        <translation>웃기</translation>
    </message>
    <message>
        <source>Singing</source>
        <translation>노래하기</translation>
    </message>
    <message>
        <source>Head shake</source>
        <translation>고개 젓기</translation>
    </message>
    <message>
        <source>its frame rate, strength or multipliers are not those of this document, so it will swing differently</source>
        <translation>프레임 레이트, 강도 또는 배수가 이 문서와 달라 다르게 흔들립니다</translation>
    </message>
    <message>
        <source>if VTube Studio has this model loaded, it will save over these settings; use Sync then</source>
        <translation>VTube Studio에서 이 모델을 불러온 상태라면 이 설정을 덮어쓰게 됩니다. 그때는 “동기화”를 사용해 주십시오</translation>
    </message>
    <message>
        <source>it has no parameter %1 yet; use File ▸ Install into VTube Studio first</source>
        <translation>아직 %1 파라미터가 없습니다. 먼저 파일 ▸ VTube Studio에 설치를 실행해 주십시오</translation>
    </message>
    <message>
        <source>the model that is loaded in VTube Studio has no %1; install this one, and load it there</source>
        <translation>VTube Studio에 불러온 모델에 %1 파라미터가 없습니다. 이 모델을 설치한 뒤 불러와 주십시오</translation>
    </message>
    <message>
        <source>the other end has closed the connection</source>
        <translation>상대 쪽에서 연결을 닫았습니다</translation>
    </message>
    <message>
        <source>VTube Studio cannot change the model now; close any of its settings windows</source>
        <translation>VTube Studio가 지금은 모델을 바꿀 수 없습니다. 열려 있는 설정 창을 닫아 주십시오</translation>
    </message>
    <message>
        <source>another program has this file open, such as VTube Studio, a virus scanner or OneDrive; close it there, or wait a moment, and try again</source>
        <translation>다른 프로그램(VTube Studio, 백신, OneDrive 등)이 이 파일을 열고 있습니다. 그 프로그램에서 닫거나 잠시 기다린 뒤 다시 시도하십시오</translation>
    </message>
    <message>
        <source>Windows forbids the name %1, or cannot tell it from another, so the file is delivered as %2</source>
        <translation>%1 이름은 Windows에서 쓸 수 없거나 다른 이름과 구별되지 않으므로 %2 이름으로 납품합니다</translation>
    </message>
    <message>
        <source>Windows does not allow this name; %1 would do</source>
        <translation>Windows에서는 이 이름을 쓸 수 없습니다. 쓸 수 있는 이름: %1</translation>
    </message>
    <message>
        <source>runtimes cannot fade or blend “%1” as one picture, so what its layers cover of each other is cut away</source>
        <translation>런타임은 “%1”을(를) 한 장의 그림으로 흐리게 하거나 합성할 수 없어, 레이어끼리 가리는 부분을 잘라 냈습니다</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps its rig</source>
        <translation>“%1”의 이름이 “%2”(으)로 바뀌며 리깅은 유지됩니다</translation>
    </message>
    <message>
        <source>“%1” has new pixels, and keeps its mesh</source>
        <translation>“%1”의 그림이 바뀌며 메쉬는 유지됩니다</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, so it gets a new one with the same keyforms</source>
        <translation>“%1”이(가) 메쉬를 벗어나, 같은 키폼을 가진 새 메쉬로 바뀝니다</translation>
    </message>
    <message>
        <source>the canvas is now %1×%2 pixels, and the rig follows it</source>
        <translation>캔버스가 %1×%2 픽셀이 되며 리깅도 그에 맞춥니다</translation>
    </message>
    <message>
        <source>a new mesh for “%1” would reach other paint in its texture; try a finer one</source>
        <translation>“%1”의 새 메쉬가 텍스처의 다른 그림에 닿습니다. 더 촘촘한 메쉬로 해 보세요</translation>
    </message>
    <message>
        <source>“%1” looks different here from the picture in the file; rasterize or merge what gives it its look</source>
        <translation>“%1”의 모습이 파일 안의 그림과 다릅니다. 그 모습을 만드는 요소를 래스터화하거나 병합하세요</translation>
    </message>
    <message>
        <source>Adjust the Face</source>
        <translation>얼굴 조정</translation>
    </message>
    <message>
        <source>Save Expression</source>
        <translation>표정 저장</translation>
    </message>
    <message>
        <source>Delete Expression</source>
        <translation>표정 삭제</translation>
    </message>
    <message>
        <source>the two meshes are not glued</source>
        <translation>두 메쉬 사이에 글루가 없습니다</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>글루</translation>
    </message>
    <message>
        <source>Change Glue</source>
        <translation>글루 변경</translation>
    </message>
    <message>
        <source>Unglue</source>
        <translation>글루 해제</translation>
    </message>
    <message>
        <source>no keyform of “%1” was copied</source>
        <translation>“%1”의 키폼은 복사되지 않았습니다</translation>
    </message>
    <message>
        <source>give two parameters</source>
        <translation>파라미터를 두 개 지정하세요</translation>
    </message>
    <message>
        <source>nothing on that side has a twin, with the other side in its name</source>
        <translation>그쪽에는 이름의 좌우만 다른 짝이 없습니다</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>키폼 붙여넣기</translation>
    </message>
    <message>
        <source>Blend Keyform</source>
        <translation>키폼 블렌드</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>네 모서리 형태 자동 생성</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>반대쪽으로 반전 복사</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>복제 후 반전</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>오브젝트 복제</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>키폼 복사</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>색 변경</translation>
    </message>
    <message>
        <source>that takes %1 vertices</source>
        <translation>정점이 %1개 필요합니다</translation>
    </message>
    <message>
        <source>Add Vertex</source>
        <translation>정점 추가</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>정점 이동</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>정점 삭제</translation>
    </message>
    <message>
        <source>Add Edge</source>
        <translation>변 추가</translation>
    </message>
    <message>
        <source>Delete Edge</source>
        <translation>변 삭제</translation>
    </message>
    <message>
        <source>Remesh</source>
        <translation>메쉬 재생성</translation>
    </message>
    <message>
        <source>Change Divisions</source>
        <translation>분할 수 변경</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>회전 중심 이동</translation>
    </message>
    <message>
        <source>Edit Mesh</source>
        <translation>메쉬 편집</translation>
    </message>
    <message>
        <source>the model has no expression called “%1”</source>
        <translation>모델에 “%1” 표정이 없습니다</translation>
    </message>
    <message>
        <source>an expression needs a name</source>
        <translation>표정에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>every slider is at its default, so there is nothing to save; pose the model first</source>
        <translation>모든 슬라이더가 기본값이라 저장할 것이 없습니다. 먼저 포즈를 잡으세요</translation>
    </message>
    <message>
        <source>the fill layer “%1” is left out; rasterize it</source>
        <translation>칠 레이어 “%1”은(는) 제외됩니다. 래스터화하세요</translation>
    </message>
    <message>
        <source>a vector mask has over %1 points; rasterize it</source>
        <translation>벡터 마스크의 점이 %1개를 넘습니다. 래스터화하세요</translation>
    </message>
    <message>
        <source>“%1” is not a warp deformer</source>
        <translation>“%1”은(는) 워프 디포머가 아닙니다</translation>
    </message>
    <message>
        <source>the two meshes have no more vertices that lie together</source>
        <translation>두 메쉬에 서로 겹치는 정점이 더 이상 없습니다</translation>
    </message>
    <message>
        <source>%1 has ordinary keys, so it can have no blend shapes</source>
        <translation>%1에는 일반 키가 있어 블렌드 셰이프를 둘 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is neither a mesh nor a warp, so it gets no blend shape</source>
        <translation>“%1”은(는) 메쉬도 워프도 아니어서 블렌드 셰이프를 둘 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” has another number of points than the copied keyform</source>
        <translation>“%1”은(는) 복사한 키폼과 점의 수가 다릅니다</translation>
    </message>
    <message>
        <source>“%1” needs keys on both %2 and %3 for that</source>
        <translation>“%1”에는 %2와(과) %3 모두에 키가 필요합니다</translation>
    </message>
    <message>
        <source>“%1” is not a mesh</source>
        <translation>“%1”은(는) 메쉬가 아닙니다</translation>
    </message>
    <message>
        <source>the mesh has no vertex %1</source>
        <translation>메쉬에 정점 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>a vertex cannot go there, as a triangle would turn over or have no size</source>
        <translation>삼각형이 뒤집히거나 찌그러져서 그곳에는 정점을 둘 수 없습니다</translation>
    </message>
    <message>
        <source>no edge joins those two vertices</source>
        <translation>두 정점을 잇는 변이 없습니다</translation>
    </message>
    <message>
        <source>no new edge can join those two vertices</source>
        <translation>두 정점은 새 변으로 이을 수 없습니다</translation>
    </message>
    <message>
        <source>a mesh needs at least one triangle</source>
        <translation>메쉬에는 삼각형이 적어도 하나 필요합니다</translation>
    </message>
    <message>
        <source>“%1” has no twin of its kind, with the other side in its name</source>
        <translation>“%1”에는 이름의 좌우만 다른 같은 종류의 짝이 없습니다</translation>
    </message>
    <message>
        <source>only meshes and deformers can be duplicated</source>
        <translation>메쉬와 디포머만 복제할 수 있습니다</translation>
    </message>
    <message>
        <source>“%1” has moved, and takes its keyforms along</source>
        <translation>“%1”이(가) 이동하며 키폼도 함께 옮겨집니다</translation>
    </message>
    <message>
        <source>“%1” has another visibility, opacity, blend mode or clipping</source>
        <translation>“%1”의 표시 여부, 불투명도, 블렌드 모드 또는 클리핑이 바뀝니다</translation>
    </message>
    <message>
        <source>“%1” was meshed by hand, and stays as it is</source>
        <translation>“%1”의 메쉬는 직접 만든 것이어서 그대로 둡니다</translation>
    </message>
    <message>
        <source>“%1” has no blend shape on %2</source>
        <translation>“%1”에는 %2의 블렌드 셰이프가 없습니다</translation>
    </message>
    <message>
        <source>“%1” is glued at its vertices, so new ones would tear it; unglue it first</source>
        <translation>“%1”은(는) 정점이 글루로 붙어 있어 새로 만들면 찢어집니다. 먼저 글루를 해제하세요</translation>
    </message>
    <message>
        <source>the mesh cannot reach there, as it would show other paint of its texture</source>
        <translation>텍스처의 다른 그림이 보이게 되어 메쉬를 그곳까지 넓힐 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is only partly rigged, because it would get too many keyforms</source>
        <translation>“%1”은(는) 키폼이 너무 많아지므로 일부만 리깅됩니다</translation>
    </message>
    <message>
        <source>“%1” is hidden and seems to be no part of the figure, so it is left out; to make it a toggle, show it in the art and add “variant” to its name</source>
        <translation>“%1”은(는) 숨겨져 있고 캐릭터의 일부가 아닌 것으로 보여 제외됩니다. 토글로 만들려면 원화에서 표시하고 이름에 “variant”를 넣으세요</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, which keeps its vertices and gets more around them</source>
        <translation>“%1”이(가) 메쉬보다 커져서, 기존 정점은 두고 주변에 정점을 추가합니다</translation>
    </message>
    <message>
        <source>the mesh “%1” was edited by hand, and cannot be extended over its layer&apos;s new paint, so nothing was changed; remesh it, or add vertices where the layer grows, and reload again</source>
        <translation>메쉬 “%1”은(는) 직접 편집되어 레이어의 새 그림까지 넓힐 수 없으므로 아무것도 바꾸지 않았습니다. 메쉬를 재생성하거나 레이어가 커진 곳에 정점을 추가한 뒤 다시 불러오세요</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and stays deleted</source>
        <translation>“%1”의 이름이 “%2”(으)로 바뀌었으며, 삭제된 상태로 남습니다</translation>
    </message>
    <message>
        <source>the simulation “%1” has changed since it was baked, so the model still swings the old way</source>
        <translation>시뮬레이션 “%1”이(가) 베이크 후에 바뀌어, 모델은 아직 예전대로 흔들립니다</translation>
    </message>
    <message>
        <source>Bake Again</source>
        <translation>다시 베이크</translation>
    </message>
    <message>
        <source>%1 files have wrong counts in Meta, for which a runtime refuses them or crashes</source>
        <translation>파일 %1개의 Meta 개수가 잘못되어 런타임이 거부하거나 비정상 종료됩니다</translation>
    </message>
    <message>
        <source>%1 motions have a curve of a single point, which runtimes misread</source>
        <translation>모션 %1개에 점이 하나뿐인 커브가 있어 런타임이 잘못 읽습니다</translation>
    </message>
    <message>
        <source>%1 outputs rest far from the default of their parameter</source>
        <translation>출력 %1개가 파라미터의 기본값에서 먼 곳에 정지합니다</translation>
    </message>
    <message>
        <source>%1 curves of idle motions keep the mouth from shutting</source>
        <translation>대기 모션의 커브 %1개 때문에 입이 다물어지지 않습니다</translation>
    </message>
    <message>
        <source>%1 parts are faded by motions, which the native and web runtimes do only through a pose3.json</source>
        <translation>파츠 %1개를 모션이 페이드하지만, 네이티브와 웹 런타임에서는 pose3.json이 있어야만 적용됩니다</translation>
    </message>
    <message>
        <source>%1 files that VTube Studio&apos;s settings name are missing</source>
        <translation>VTube Studio 설정이 가리키는 파일 %1개가 없습니다</translation>
    </message>
    <message>
        <source>%1 simulations have changed since they were baked</source>
        <translation>시뮬레이션 %1개가 베이크 후에 바뀌었습니다</translation>
    </message>
    <message>
        <source>%1 is %2, but there are %3; the native runtime writes out of bounds and can crash, and others may refuse the file</source>
        <translation>%1은(는) %2이지만 실제로는 %3개입니다. 네이티브 런타임은 범위 밖에 써서 비정상 종료될 수 있고, 다른 런타임은 파일을 거부할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is %2, but there are only %3; Unity&apos;s importer refuses the file</source>
        <translation>%1은(는) %2이지만 실제로는 %3개뿐입니다. Unity 임포터는 이 파일을 거부합니다</translation>
    </message>
    <message>
        <source>the curve of %1 is a single point; runtimes read a segment that is not there, and play a wrong value or refuse the file</source>
        <translation>%1의 커브는 점이 하나뿐입니다. 런타임은 없는 구간을 읽어 잘못된 값을 재생하거나 파일을 거부합니다</translation>
    </message>
    <message>
        <source>Motions is a list and not an object of groups, so runtimes find no motion in it</source>
        <translation>Motions가 그룹 객체가 아닌 목록이어서 런타임이 모션을 찾지 못합니다</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, and Unity refuses it</source>
        <translation>네이티브 런타임은 이 파일을 말없이 무시하고, Unity는 거부합니다</translation>
    </message>
    <message>
        <source>Remove the Curve</source>
        <translation>커브 제거</translation>
    </message>
    <message>
        <source>the motion leaves the mouth to lip sync</source>
        <translation>모션이 입을 립싱크에 맡깁니다</translation>
    </message>
    <message>
        <source>List Only Its Own</source>
        <translation>자기 텍스처만 남기기</translation>
    </message>
    <message>
        <source>Put Them in Groups</source>
        <translation>그룹에 넣기</translation>
    </message>
    <message>
        <source>files with “idle” in their name go into the group Idle, and others into one without a name</source>
        <translation>이름에 “idle”이 있는 파일은 Idle 그룹에, 나머지는 이름 없는 그룹에 들어갑니다</translation>
    </message>
    <message>
        <source>Add a Segment</source>
        <translation>구간 추가</translation>
    </message>
    <message>
        <source>the curve holds its value from the start to the end</source>
        <translation>커브가 처음부터 끝까지 값을 유지합니다</translation>
    </message>
    <message>
        <source>the idle motion “%1” keeps %2 at %3 or more, so the mouth never shuts during lip sync</source>
        <translation>대기 모션 “%1”이(가) %2을(를) %3 이상으로 유지하여 립싱크 중에 입이 다물어지지 않습니다</translation>
    </message>
    <message>
        <source>the motion “%1” changes the opacity of the part %2, which no pose3.json has; that does nothing in the native and web runtimes</source>
        <translation>모션 “%1”이(가) 파츠 %2의 불투명도를 바꾸지만 그 파츠는 pose3.json에 없습니다. 네이티브와 웹 런타임에서는 아무 효과가 없습니다</translation>
    </message>
    <message>
        <source>the physics has its own gravity or wind in EffectiveForces, which only Unity and VTube Studio read, so it swings differently there</source>
        <translation>물리의 EffectiveForces에 자체 중력이나 바람이 있습니다. 이는 Unity와 VTube Studio만 읽으므로 그곳에서는 다르게 흔들립니다</translation>
    </message>
    <message>
        <source>physics holds %1 at %2 while the model is at rest, but its default is %3</source>
        <translation>모델이 정지해 있을 때 물리가 %1을(를) %2(으)로 유지하지만 기본값은 %3입니다</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2; runtimes load the others for nothing</source>
        <translation>텍스처가 %1개 나열되어 있지만 moc3는 %2개만 사용합니다. 런타임은 나머지를 쓸데없이 불러옵니다</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2, and is drawn with %3 in place of %4</source>
        <translation>텍스처가 %1개 나열되어 있지만 moc3는 %2개만 사용하며, %4 대신 %3(으)로 그려집니다</translation>
    </message>
    <message>
        <source>the icon %1 is missing, so VTube Studio shows none</source>
        <translation>아이콘 %1이(가) 없어 VTube Studio에 아이콘이 표시되지 않습니다</translation>
    </message>
    <message>
        <source>the idle animation %1 is missing, so VTube Studio does not play it</source>
        <translation>대기 애니메이션 %1이(가) 없어 VTube Studio가 재생하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is missing, so the hotkey “%2” does nothing in VTube Studio</source>
        <translation>%1이(가) 없어 VTube Studio의 핫키 “%2”은(는) 아무 동작도 하지 않습니다</translation>
    </message>
    <message>
        <source>this model did not come as files, so no other files lie with it</source>
        <translation>이 모델은 파일에서 온 것이 아니므로 함께 있는 다른 파일이 없습니다</translation>
    </message>
    <message>
        <source>List the Model&apos;s Files</source>
        <translation>모델의 파일 나열</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>전달할 파일 선택</translation>
    </message>
    <message>
        <source>only a whole model or a project can include other files</source>
        <translation>다른 파일은 모델 전체나 프로젝트에만 포함할 수 있습니다</translation>
    </message>
    <message>
        <source>the model has no files on disk to read again</source>
        <translation>이 모델에는 디스크에서 다시 읽을 파일이 없습니다</translation>
    </message>
    <message>
        <source>no tuning that Furiko exported into this model has been overwritten</source>
        <translation>Furiko가 이 모델에 내보낸 조정 중 덮어쓰인 것은 없습니다</translation>
    </message>
    <message>
        <source>Bring Back the Tuning</source>
        <translation>조정 되살리기</translation>
    </message>
    <message>
        <source>Reload the Model</source>
        <translation>모델 다시 불러오기</translation>
    </message>
    <message>
        <source>a physics file cannot hold that change, so nothing was written; write a model3.json or a .furiko project</source>
        <translation>물리 파일에는 그 변경을 담을 수 없어 아무것도 쓰지 않았습니다. model3.json이나 .furiko 프로젝트로 쓰세요</translation>
    </message>
    <message>
        <source>this kind of file cannot hold that change, so nothing was written; write a .furiko project</source>
        <translation>이 종류의 파일에는 그 변경을 담을 수 없어 아무것도 쓰지 않았습니다. .furiko 프로젝트로 쓰세요</translation>
    </message>
    <message>
        <source>Furiko has sent nothing to this model in VTube Studio, so there is nothing to restore</source>
        <translation>Furiko가 VTube Studio의 이 모델에 보낸 것이 없어 복원할 것이 없습니다</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>입력 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>출력 %1</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>%1단</translation>
    </message>
    <message>
        <source>the position&apos;s normalization</source>
        <translation>위치 정규화</translation>
    </message>
    <message>
        <source>the angle&apos;s normalization</source>
        <translation>각도 정규화</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>그룹 “%1”</translation>
    </message>
    <message>
        <source>The frame rate</source>
        <translation>프레임 레이트</translation>
    </message>
    <message>
        <source>the model no longer has the parameter %1, so “%2” has lost its wiring to that</source>
        <translation>모델에 파라미터 %1이(가) 더 이상 없어 “%2”의 해당 연결을 제거했습니다</translation>
    </message>
    <message>
        <source>The id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>given to %1</source>
        <translation>%1에 부여함</translation>
    </message>
    <message>
        <source>given to a new parameter</source>
        <translation>새 파라미터에 부여함</translation>
    </message>
    <message>
        <source>The motion “%1”</source>
        <translation>모션 “%1”</translation>
    </message>
    <message>
        <source>The expression “%1”</source>
        <translation>표정 “%1”</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>세기</translation>
    </message>
    <message>
        <source>multiplier of %1</source>
        <translation>%1의 배수</translation>
    </message>
    <message>
        <source>mapping to %1</source>
        <translation>%1 매핑</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>편집됨</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings</source>
        <translation>VTube Studio 설정</translation>
    </message>
    <message>
        <source>the time must rise from row to row, but here it is “%1”</source>
        <translation>시간은 행마다 증가해야 하지만 여기서는 “%1”입니다</translation>
    </message>
    <message>
        <source>the time “%1” may have decimals or a thousands separator; save the times without thousands separators, and with the same number of decimals in each row</source>
        <translation>시간 “%1”은(는) 소수일 수도, 천 단위 구분일 수도 있습니다. 천 단위 구분 없이, 모든 행을 같은 소수 자릿수로 저장하세요</translation>
    </message>
    <message>
        <source>%1 is “%2” here, and the rows are too far apart to be sure that these are seconds; name the column “%1 (ms)” if they are milliseconds, or “%1 (s)” if they are seconds</source>
        <translation>여기서 %1은(는) “%2”이고 행 간격이 너무 커서 초 단위인지 확신할 수 없습니다. 밀리초이면 열 이름을 “%1 (ms)”로, 초이면 “%1 (s)”로 하세요</translation>
    </message>
    <message>
        <source>a blend shape</source>
        <translation>블렌드 셰이프</translation>
    </message>
    <message>
        <source>its keyforms</source>
        <translation>키폼</translation>
    </message>
    <message>
        <source>The parameter “%1”</source>
        <translation>파라미터 “%1”</translation>
    </message>
    <message>
        <source>The part “%1”</source>
        <translation>파츠 “%1”</translation>
    </message>
    <message>
        <source>The deformer “%1”</source>
        <translation>디포머 “%1”</translation>
    </message>
    <message>
        <source>The mesh “%1”</source>
        <translation>메쉬 “%1”</translation>
    </message>
    <message>
        <source>The glue “%1”</source>
        <translation>글루 “%1”</translation>
    </message>
    <message>
        <source>added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>added differently</source>
        <translation>다르게 추가됨</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>its folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>its range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>its part</source>
        <translation>소속 파츠</translation>
    </message>
    <message>
        <source>how it is drawn</source>
        <translation>그리는 방식</translation>
    </message>
    <message>
        <source>its vertices</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>its deformer</source>
        <translation>소속 디포머</translation>
    </message>
    <message>
        <source>its divisions</source>
        <translation>분할 수</translation>
    </message>
    <message>
        <source>its angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>its art</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>복제됨</translation>
    </message>
    <message>
        <source>has keys</source>
        <translation>키 있음</translation>
    </message>
    <message>
        <source>The whole rig</source>
        <translation>리그 전체</translation>
    </message>
    <message>
        <source>what is inside what</source>
        <translation>부모 자식 관계</translation>
    </message>
    <message>
        <source>no file that lies with the model matches %1</source>
        <translation>모델과 함께 있는 파일 중 %1과(와) 일치하는 것이 없습니다</translation>
    </message>
    <message>
        <source>“%1” is exported as it came</source>
        <translation>“%1”은(는) 원래대로 내보내집니다</translation>
    </message>
    <message>
        <source>another save or export is still writing here; try again when it has ended</source>
        <translation>다른 저장이나 내보내기가 아직 여기에 쓰고 있습니다. 끝난 뒤 다시 시도하세요</translation>
    </message>
    <message>
        <source>these files of the model have changed, and were read again: %1</source>
        <translation>모델의 다음 파일이 바뀌어 다시 읽었습니다: %1</translation>
    </message>
    <message>
        <source>%1 (%2; mine: %3; theirs: %4)</source>
        <translation>%1(%2; 내 것: %3; 파일 쪽: %4)</translation>
    </message>
    <message>
        <source>%1 has been replaced since you repaired it, so check it again</source>
        <translation>%1은(는) 복구한 뒤에 교체되었으니 다시 검사하세요</translation>
    </message>
    <message>
        <source>“%1” has been edited here, and leaving its file behind would lose that; delete it instead</source>
        <translation>“%1”은(는) 여기서 편집되었으며, 파일을 빼면 그 편집이 사라집니다. 대신 삭제하세요</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read, so yours stays as it is</source>
        <translation>모델의 물리를 읽을 수 없어 현재 물리를 그대로 둡니다</translation>
    </message>
    <message>
        <source>the texture is missing or cut off</source>
        <translation>텍스처가 없거나 잘려 있습니다</translation>
    </message>
    <message>
        <source>the new moc3 lays its art out anew, but this texture is still that of the export before</source>
        <translation>새 moc3는 그림 배치를 바꾸었지만 이 텍스처는 아직 이전 내보내기의 것입니다</translation>
    </message>
    <message>
        <source>it lies outside the model&apos;s folder, and is not the kind of file that the model names it as</source>
        <translation>모델 폴더 밖에 있으며, 모델이 가리키는 종류의 파일도 아닙니다</translation>
    </message>
    <message>
        <source>this is a Cubism 2 model, which cannot be converted; export it again from its project in Cubism Editor 3 or later</source>
        <translation>이것은 Cubism 2 모델이며 변환할 수 없습니다. Cubism Editor 3 이상에서 원래 프로젝트로부터 다시 내보내세요</translation>
    </message>
    <message>
        <source>this is a document of %1, which Furiko does not read; save a copy there as a PSD, and open that</source>
        <translation>이것은 %1 문서이며 Furiko는 읽지 못합니다. 그 프로그램에서 PSD로 사본을 저장한 뒤 여세요</translation>
    </message>
    <message>
        <source>%1 is damaged, so your settings for VTube Studio cannot go into it</source>
        <translation>%1이(가) 손상되어 VTube Studio 설정을 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>it lasts %1 s, but a take can last %2 s at most</source>
        <translation>길이가 %1초이지만 테이크는 최대 %2초입니다</translation>
    </message>
    <message>
        <source>“%1” would get too many keyforms, so nothing was changed; remove its keys from a parameter first</source>
        <translation>“%1”의 키폼이 너무 많아지므로 아무것도 바꾸지 않았습니다. 먼저 한 파라미터에서 키를 제거하세요</translation>
    </message>
    <message>
        <source>the rig that was edited here and the new moc3 contradict each other, so they cannot be merged</source>
        <translation>여기서 편집한 리그와 새 moc3가 서로 모순되어 병합할 수 없습니다</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed where this document has edits; choose “mine” or “theirs” with --keep or model_reload</source>
        <translation>이 문서에서 편집한 곳이 모델 파일에서도 바뀌었습니다. --keep 또는 model_reload로 “mine”이나 “theirs”를 선택하세요</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed, but are damaged or still being written</source>
        <translation>모델 파일이 바뀌었지만 손상되었거나 아직 쓰는 중입니다</translation>
    </message>
    <message>
        <source>another program has overwritten your edits in the model</source>
        <translation>다른 프로그램이 모델에 있던 편집 내용을 덮어썼습니다</translation>
    </message>
    <message>
        <source>the model&apos;s folder was not found, so the project&apos;s own copy of the model is used</source>
        <translation>모델 폴더를 찾지 못해 프로젝트에 든 모델 사본을 사용합니다</translation>
    </message>
    <message>
        <source>the project cannot find its art; pass a path</source>
        <translation>프로젝트의 원화를 찾을 수 없습니다. 경로를 지정하세요</translation>
    </message>
    <message>
        <source>the project has lost its model&apos;s folder, and this file is not the one that it holds; locate the model first</source>
        <translation>프로젝트가 모델 폴더를 찾지 못했고, 이 파일은 프로젝트가 가진 것과 다릅니다. 먼저 모델 위치를 지정하세요</translation>
    </message>
    <message>
        <source>%1 is no longer part of the model, and was removed</source>
        <translation>%1은(는) 더 이상 모델에 속하지 않아 삭제했습니다</translation>
    </message>
    <message>
        <source>“%1” is left out, as its parameters are not here</source>
        <translation>“%1”은(는) 파라미터가 없어 제외됩니다</translation>
    </message>
    <message>
        <source>that group is no longer there</source>
        <translation>그 그룹은 더 이상 없습니다</translation>
    </message>
    <message>
        <source>expected a list of %1, but found one of %2</source>
        <translation>항목이 %1개인 목록이어야 하지만 %2개입니다</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>머리카락</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>앞머리</translation>
    </message>
    <message>
        <source>Short hair that gives one flick and lies still.</source>
        <translation>짧은 머리가 한 번 찰랑이고 멈춥니다.</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>단발</translation>
    </message>
    <message>
        <source>Hair to the chin, with a soft bounce.</source>
        <translation>턱까지 오는 머리가 부드럽게 찰랑입니다.</translation>
    </message>
    <message>
        <source>Long straight</source>
        <translation>긴 생머리</translation>
    </message>
    <message>
        <source>Long hair that trails behind the head.</source>
        <translation>긴 머리카락이 머리를 뒤따라 나부낍니다.</translation>
    </message>
    <message>
        <source>Heavy ponytail</source>
        <translation>무거운 포니테일</translation>
    </message>
    <message>
        <source>A thick tail of hair with one slow, weighty swing.</source>
        <translation>굵은 머리 다발이 느리고 묵직하게 한 번 흔들립니다.</translation>
    </message>
    <message>
        <source>Twin tails</source>
        <translation>트윈테일</translation>
    </message>
    <message>
        <source>Lively tails that swing on for a while.</source>
        <translation>발랄한 머리 다발이 한동안 흔들립니다.</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>땋은 머리</translation>
    </message>
    <message>
        <source>A stiff rope of hair that soon hangs still.</source>
        <translation>단단히 땋아 금방 멈추는 머리입니다.</translation>
    </message>
    <message>
        <source>Cowlick</source>
        <translation>바보털</translation>
    </message>
    <message>
        <source>A springy strand that quivers.</source>
        <translation>탄력 있게 떨리는 머리카락 한 가닥입니다.</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>의상</translation>
    </message>
    <message>
        <source>Light skirt</source>
        <translation>가벼운 치마</translation>
    </message>
    <message>
        <source>Thin cloth that flutters with the body.</source>
        <translation>얇은 천이 몸을 따라 하늘거립니다.</translation>
    </message>
    <message>
        <source>Heavy skirt</source>
        <translation>무거운 치마</translation>
    </message>
    <message>
        <source>Thick cloth that sways once and settles.</source>
        <translation>두꺼운 천이 한 번 흔들리고 멈춥니다.</translation>
    </message>
    <message>
        <source>Sleeve</source>
        <translation>소매</translation>
    </message>
    <message>
        <source>A wide sleeve that drifts after the arm.</source>
        <translation>넓은 소매가 팔을 뒤따라 나부낍니다.</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>망토</translation>
    </message>
    <message>
        <source>Long cloth that billows slowly.</source>
        <translation>긴 천이 천천히 펄럭입니다.</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>액세서리</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>리본</translation>
    </message>
    <message>
        <source>Light ends that flick quickly.</source>
        <translation>가벼운 끝자락이 빠르게 팔랑입니다.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>넥타이</translation>
    </message>
    <message>
        <source>It hangs from the chest and swings a little.</source>
        <translation>가슴에서 늘어져 조금 흔들립니다.</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>귀걸이</translation>
    </message>
    <message>
        <source>It hangs straight down and swings for a long time.</source>
        <translation>곧게 늘어져 오래 흔들립니다.</translation>
    </message>
    <message>
        <source>A weight on a chain, with a slow, even swing.</source>
        <translation>체인 끝의 장식이 느리고 고르게 흔들립니다.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>몸</translation>
    </message>
    <message>
        <source>Animal ear</source>
        <translation>동물 귀</translation>
    </message>
    <message>
        <source>It twitches when the head moves or the eyes blink.</source>
        <translation>머리를 움직이거나 눈을 깜빡이면 쫑긋거립니다.</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>A wave runs from the root to the tip.</source>
        <translation>뿌리에서 끝으로 물결이 전해집니다.</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>날개</translation>
    </message>
    <message>
        <source>One broad, slow beat when the body moves.</source>
        <translation>몸이 움직이면 크고 느리게 한 번 날갯짓합니다.</translation>
    </message>
    <message>
        <source>Soft chest</source>
        <translation>부드러운 가슴</translation>
    </message>
    <message>
        <source>It bobs a few times when the body rises and falls.</source>
        <translation>몸이 오르내리면 몇 번 출렁입니다.</translation>
    </message>
    <message>
        <source>Firm chest</source>
        <translation>탄탄한 가슴</translation>
    </message>
    <message>
        <source>It gives one small, quick bounce.</source>
        <translation>작고 빠르게 한 번 출렁입니다.</translation>
    </message>
    <message>
        <source>Breath follow</source>
        <translation>호흡 따라가기</translation>
    </message>
    <message>
        <source>It rises and falls a moment after the breath.</source>
        <translation>호흡보다 조금 늦게 오르내립니다.</translation>
    </message>
    <message>
        <source>Body follow</source>
        <translation>몸 따라가기</translation>
    </message>
    <message>
        <source>It turns a moment after the head, without a wobble.</source>
        <translation>머리보다 조금 늦게, 흔들림 없이 돌아갑니다.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>얼굴</translation>
    </message>
    <message>
        <source>The eyes wobble after each blink.</source>
        <translation>눈을 깜빡일 때마다 눈동자가 출렁입니다.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>하이라이트</translation>
    </message>
    <message>
        <source>A glint that trembles after each blink.</source>
        <translation>눈을 깜빡일 때마다 떨리는 하이라이트입니다.</translation>
    </message>
    <message>
        <source>this entry reads %1, which this group cannot use</source>
        <translation>이 항목이 읽는 %1 파라미터는 이 그룹에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>this entry does not have that part</source>
        <translation>이 항목에는 해당 부분이 없습니다</translation>
    </message>
    <message>
        <source>the right and the bottom must be greater than the left and the top</source>
        <translation>오른쪽과 아래쪽 값은 각각 왼쪽과 위쪽 값보다 커야 합니다</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>As pinned</source>
        <translation>고정한 상태</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Compare with a Version</source>
        <translation>버전과 비교</translation>
    </message>
    <message>
        <source>Go Back to the Version</source>
        <translation>해당 버전으로 되돌리기</translation>
    </message>
    <message>
        <source>Save Version</source>
        <translation>버전 저장</translation>
    </message>
    <message>
        <source>Go Back to Version</source>
        <translation>버전으로 되돌리기</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>버전 이름 변경</translation>
    </message>
    <message>
        <source>Delete Version</source>
        <translation>버전 삭제</translation>
    </message>
    <message>
        <source>the physics</source>
        <translation>물리 연산</translation>
    </message>
    <message>
        <source>the rig</source>
        <translation>리그</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>테이크</translation>
    </message>
    <message>
        <source>saved versions</source>
        <translation>저장된 버전</translation>
    </message>
    <message>
        <source>the settings for VTube Studio</source>
        <translation>VTube Studio 설정</translation>
    </message>
    <message>
        <source>the choices for delivery</source>
        <translation>납품 설정</translation>
    </message>
    <message>
        <source>the parameters or the link to the model</source>
        <translation>파라미터 또는 모델 링크</translation>
    </message>
    <message>
        <source>give either ids or outputs</source>
        <translation>ids와 outputs 중 하나만 지정해 주십시오</translation>
    </message>
    <message>
        <source>a curve needs a parameter or an input</source>
        <translation>커브에는 파라미터나 입력이 필요합니다</translation>
    </message>
    <message>
        <source>groups that do not play</source>
        <translation>비활성 그룹</translation>
    </message>
    <message>
        <source>the ranges of parameters</source>
        <translation>파라미터 범위</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>목걸이</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>모자</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>액세서리</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>포니테일</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>가슴</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>귀</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>동공</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>눈썹</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>눈</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>입</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>팔</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>옆머리</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1(오른쪽)</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1(가운데)</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1(왼쪽)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>this system has no font for some letters of the captions, so the clip leaves them out</source>
        <translation>자막의 일부 글자에 맞는 글꼴이 이 시스템에 없어 클립에서 해당 글자가 빠집니다</translation>
    </message>
    <message>
        <source>settles %1% sooner</source>
        <translation>%1% 더 빨리 멈춤</translation>
    </message>
    <message>
        <source>takes %1% longer to settle</source>
        <translation>멈추기까지 %1% 더 걸림</translation>
    </message>
    <message>
        <source>some of it settles sooner and some later</source>
        <translation>일부는 더 빨리, 일부는 더 늦게 멈춤</translation>
    </message>
    <message>
        <source>swings %1% less</source>
        <translation>%1% 덜 흔들림</translation>
    </message>
    <message>
        <source>swings %1% more</source>
        <translation>%1% 더 흔들림</translation>
    </message>
    <message>
        <source>some of it swings more and some less</source>
        <translation>일부는 더 크게, 일부는 더 작게 흔들림</translation>
    </message>
    <message>
        <source>each swing is %1% quicker</source>
        <translation>한 번의 흔들림이 %1% 빠름</translation>
    </message>
    <message>
        <source>each swing takes %1% longer</source>
        <translation>한 번의 흔들림이 %1% 더 걸림</translation>
    </message>
    <message>
        <source>some of it swings faster and some slower</source>
        <translation>일부는 더 빠르게, 일부는 더 느리게 흔들림</translation>
    </message>
    <message>
        <source>comes to rest, where it kept swinging</source>
        <translation>계속 흔들리던 것이 이제 멈춤</translation>
    </message>
    <message>
        <source>keeps swinging for a long time</source>
        <translation>오래 계속 흔들림</translation>
    </message>
    <message>
        <source>a swing is switched on or off</source>
        <translation>흔들림이 켜지거나 꺼짐</translation>
    </message>
    <message>
        <source>has a new swing</source>
        <translation>흔들림이 추가됨</translation>
    </message>
    <message>
        <source>has lost a swing</source>
        <translation>흔들림이 삭제됨</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>%1, up and down</source>
        <translation>%1 (상하)</translation>
    </message>
    <message>
        <source>%1 swings come to cover a region that is to be kept clear</source>
        <translation>흔들림 %1개가 비워 둘 영역을 가립니다</translation>
    </message>
    <message>
        <source>%1 groups fold a mesh over itself</source>
        <translation>그룹 %1개가 메시를 접히게 합니다</translation>
    </message>
    <message>
        <source>%1 groups swing too little to be seen</source>
        <translation>그룹 %1개는 흔들림이 너무 작아 보이지 않습니다</translation>
    </message>
    <message>
        <source>Hold It at Its Default</source>
        <translation>기본값에서 멈추게 하기</translation>
    </message>
    <message>
        <source>it swings over %1% of “%2”</source>
        <translation>“%2”의 %1%를 가립니다</translation>
    </message>
    <message>
        <source>its swing folds %1% of the mesh %2 over itself</source>
        <translation>흔들림으로 메시 %2의 %1%가 접힙니다</translation>
    </message>
    <message>
        <source>its tip moves only %1 pixels when the figure is 1080 pixels tall, where its keyforms allow %2</source>
        <translation>전신 높이가 1080픽셀일 때 끝이 %1픽셀만 움직입니다(키폼은 %2까지 허용합니다)</translation>
    </message>
    <message>
        <source>Keep It Out</source>
        <translation>가리지 않게 하기</translation>
    </message>
    <message>
        <source>Swing Less Far</source>
        <translation>덜 흔들리게 하기</translation>
    </message>
    <message>
        <source>a project holds at most %1 regions</source>
        <translation>프로젝트에는 영역을 %1개까지 둘 수 있습니다</translation>
    </message>
    <message>
        <source>there is no region “%1”</source>
        <translation>“%1” 영역이 없습니다</translation>
    </message>
    <message>
        <source>the model has no standard parameter that tells where its eyes are</source>
        <translation>눈의 위치를 알려 주는 표준 파라미터가 모델에 없습니다</translation>
    </message>
    <message>
        <source>Mark a Region</source>
        <translation>영역 표시</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>영역 %1</translation>
    </message>
    <message>
        <source>Mark the Eyes and the Face</source>
        <translation>눈과 얼굴 표시</translation>
    </message>
    <message>
        <source>Delete Region</source>
        <translation>영역 삭제</translation>
    </message>
    <message>
        <source>no version is pinned to compare with</source>
        <translation>비교할 버전이 고정되어 있지 않습니다</translation>
    </message>
    <message>
        <source>give at least one of pixels, stroke and rebound</source>
        <translation>pixels, stroke, rebound 중 하나 이상을 지정하세요</translation>
    </message>
    <message>
        <source>give either like or a take</source>
        <translation>like와 테이크 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>it comes closest with the other group&apos;s inputs, so it now reads %1</source>
        <translation>상대 그룹의 입력을 쓸 때 가장 가까우므로 이제 %1을(를) 읽습니다</translation>
    </message>
    <message>
        <source>no change comes clearly closer, so the group is left as it was</source>
        <translation>뚜렷이 더 가까워지는 변경이 없어 그룹을 그대로 둡니다</translation>
    </message>
    <message>
        <source>no parameter that is still free looks like a swing</source>
        <translation>아직 쓰이지 않은 파라미터 중에 흔들림으로 보이는 것이 없습니다</translation>
    </message>
    <message>
        <source>no proposed group drives %1</source>
        <translation>%1을(를) 움직이는 제안 그룹이 없습니다</translation>
    </message>
    <message>
        <source>Trace the Path</source>
        <translation>궤적 구하기</translation>
    </message>
    <message>
        <source>Shape the Swing</source>
        <translation>흔들림 다듬기</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>맞추기</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>베리에이션</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>물리 연산 제안</translation>
    </message>
    <message>
        <source>a new group takes all of a preset</source>
        <translation>새 그룹에는 프리셋 전체가 적용됩니다</translation>
    </message>
    <message>
        <source>%1 is named twice</source>
        <translation>%1이(가) 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>the size of the swing is held on average, but in some motions it is off by up to this much: %1</source>
        <translation>흔들림의 크기는 평균적으로 유지되지만, 움직임에 따라 최대 이만큼 어긋납니다: %1</translation>
    </message>
    <message>
        <source>Mobility cannot pass 1, so these die down sooner than asked, as Bounce now shows: %1</source>
        <translation>흔들림 영향력은 1을 넘을 수 없어 다음 그룹은 요청보다 빨리 멈춥니다(탄력에 표시됨): %1</translation>
    </message>
    <message>
        <source>no group is an unlocked swing, so nothing was changed</source>
        <translation>잠기지 않은 흔들림 그룹이 없어 아무것도 바뀌지 않았습니다</translation>
    </message>
    <message>
        <source>the range of %1 is a guess, and so are the percentages; open the physics with its model</source>
        <translation>%1의 범위는 추정값이므로 백분율도 추정입니다. 물리 연산을 모델과 함께 여세요</translation>
    </message>
    <message>
        <source>folders, families, locks, kinds and generated groups</source>
        <translation>폴더, 패밀리, 잠금, 종류, 생성된 그룹</translation>
    </message>
    <message>
        <source>“%1” is locked</source>
        <translation>“%1”이(가) 잠겨 있습니다</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>흔들림</translation>
    </message>
    <message>
        <source>Face effect</source>
        <translation>얼굴 효과</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>스카프</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>끈</translation>
    </message>
    <message>
        <source>there is no version “%1”</source>
        <translation>“%1” 버전이 없습니다</translation>
    </message>
    <message>
        <source>a version needs a name</source>
        <translation>버전에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>there is a version “%1” already</source>
        <translation>“%1” 버전이 이미 있습니다</translation>
    </message>
    <message>
        <source>a project holds at most %1 versions</source>
        <translation>프로젝트에는 버전을 %1개까지 둘 수 있습니다</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 swings)</source>
        <translation>%1 (흔들림 %3개 중 %2개)</translation>
    </message>
    <message>
        <source>only stopping the swing would clear it</source>
        <translation>흔들림을 멈춰야만 해소됩니다</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>왼쪽 눈</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>오른쪽 눈</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to match</source>
        <translation>“%1”의 출력이 움직이지 않아 맞출 것이 없습니다</translation>
    </message>
    <message>
        <source>“%1” has no keys that move an output of “%2”</source>
        <translation>“%1”에는 “%2”의 출력을 움직이는 키가 없습니다</translation>
    </message>
    <message>
        <source>“%1” moves nothing on the picture</source>
        <translation>“%1”은(는) 그림에서 아무것도 움직이지 않습니다</translation>
    </message>
    <message>
        <source>only a .cmo3 takes --into, the original project, and it needs that unless FILE came from one</source>
        <translation>--into(원본 프로젝트)는 .cmo3에만 쓰며, FILE이 프로젝트에서 온 것이 아니면 필요합니다</translation>
    </message>
    <message>
        <source>only a .cmo3 takes “into”, the original project, and it needs that unless the document came from one</source>
        <translation>“into”(원본 프로젝트)는 .cmo3에만 쓰며, 문서가 프로젝트에서 온 것이 아니면 필요합니다</translation>
    </message>
    <message>
        <source>save a project too, to keep what the copy has no place for</source>
        <translation>사본에 담을 수 없는 것을 남기려면 프로젝트도 저장하세요</translation>
    </message>
    <message>
        <source>the settings of swings, skeletons and simulations</source>
        <translation>흔들림, 스켈레톤, 시뮬레이션의 설정</translation>
    </message>
    <message>
        <source>only the parameters and the physics of this project are read</source>
        <translation>이 프로젝트에서는 파라미터와 물리 연산만 읽습니다</translation>
    </message>
    <message>
        <source>%1 more objects are left out, or may look different</source>
        <translation>그 밖에 오브젝트 %1개가 빠졌거나 다르게 보일 수 있습니다</translation>
    </message>
    <message>
        <source>it is from a newer Cubism Editor than Furiko knows, so compare the picture with the Editor&apos;s</source>
        <translation>Furiko가 모르는 더 새로운 Cubism Editor의 파일이므로 그림을 Editor의 것과 비교하세요</translation>
    </message>
    <message>
        <source>only physics can be written into a project of Cubism Editor 5.3 or later</source>
        <translation>Cubism Editor 5.3 이상의 프로젝트에는 물리 연산만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>the copy failed its check at %1, so it was not written</source>
        <translation>사본이 %1에서 검사를 통과하지 못해 쓰지 않았습니다</translation>
    </message>
    <message>
        <source>its keys and its keyforms do not fit together</source>
        <translation>키와 키폼이 서로 맞지 않습니다</translation>
    </message>
    <message>
        <source>a keyform has %1 points instead of %2</source>
        <translation>키폼의 점이 %2개가 아니라 %1개입니다</translation>
    </message>
    <message>
        <source>%1 moves in straight lines between its keys, as its curved keyforms cannot be read</source>
        <translation>곡선 키폼을 읽을 수 없어 %1은(는) 키 사이를 직선으로 움직입니다</translation>
    </message>
    <message>
        <source>a blend shape of %1 was drawn on another pose than the default one, and may look different</source>
        <translation>%1의 블렌드 셰이프는 기본이 아닌 포즈에서 만들어져 다르게 보일 수 있습니다</translation>
    </message>
    <message>
        <source>“%1” was deleted</source>
        <translation>“%1”이(가) 삭제되었습니다</translation>
    </message>
    <message>
        <source>“%1” has another range</source>
        <translation>“%1”의 범위가 바뀌었습니다</translation>
    </message>
    <message>
        <source>“%1” has other vertices or divisions</source>
        <translation>“%1”의 정점 또는 분할 수가 바뀌었습니다</translation>
    </message>
    <message>
        <source>“%1” has another part, visibility, blend mode or mask</source>
        <translation>“%1”의 파트, 표시 여부, 블렌드 모드 또는 마스크가 바뀌었습니다</translation>
    </message>
    <message>
        <source>the glue “%1” was edited</source>
        <translation>글루 “%1”이(가) 편집되었습니다</translation>
    </message>
    <message>
        <source>the order in which meshes are drawn was edited</source>
        <translation>메시를 그리는 순서가 편집되었습니다</translation>
    </message>
    <message>
        <source>Furiko does not know objects of the kind %1</source>
        <translation>Furiko는 %1 종류의 오브젝트를 모릅니다</translation>
    </message>
    <message>
        <source>its deformer is left out, lies too deep, or lies within it</source>
        <translation>부모 디포머가 빠졌거나, 너무 깊거나, 자신의 안에 있습니다</translation>
    </message>
    <message>
        <source>its id is empty, taken, or longer than 63 bytes</source>
        <translation>ID가 비었거나, 이미 쓰였거나, 63바이트를 넘습니다</translation>
    </message>
    <message>
        <source>%1 names a deformer that the project does not have, and may lie elsewhere</source>
        <translation>%1이(가) 프로젝트에 없는 디포머를 가리켜 위치가 다를 수 있습니다</translation>
    </message>
    <message>
        <source>it has no mesh that would be exported</source>
        <translation>내보낼 메시가 없습니다</translation>
    </message>
    <message>
        <source>“%1” has extended interpolation, whose keyforms only Cubism Editor can work out</source>
        <translation>“%1”에는 확장 보간이 있어 그 키폼은 Cubism Editor만 계산할 수 있습니다</translation>
    </message>
    <message>
        <source>“%1” has a deform path, which cannot follow it into another deformer</source>
        <translation>“%1”에는 변형 패스가 있어 다른 디포머로 옮길 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” has other keys of blend shapes</source>
        <translation>“%1”의 블렌드 셰이프 키가 바뀌었습니다</translation>
    </message>
    <message>
        <source>“%1” has colours, which a project from before Cubism Editor 4.2 cannot hold</source>
        <translation>“%1”에는 색이 있지만 Cubism Editor 4.2 이전의 프로젝트에는 담을 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” would be the project&apos;s first rotation deformer</source>
        <translation>“%1”이(가) 프로젝트의 첫 회전 디포머가 됩니다</translation>
    </message>
    <message>
        <source>an object of the project that Furiko left out has the id %1 already</source>
        <translation>Furiko가 뺀 프로젝트의 오브젝트가 이미 ID %1을(를) 씁니다</translation>
    </message>
    <message>
        <source>it has neither an atlas nor a model image</source>
        <translation>아틀라스도 모델 이미지도 없습니다</translation>
    </message>
    <message>
        <source>its art does not fit a texture of %1 pixels</source>
        <translation>그림이 %1픽셀 텍스처에 들어가지 않습니다</translation>
    </message>
    <message>
        <source>the art of %1 has been moved in a way that Furiko does not know, and may lie elsewhere</source>
        <translation>%1의 그림이 Furiko가 모르는 방식으로 옮겨져 위치가 다를 수 있습니다</translation>
    </message>
    <message>
        <source>these meshes are on no texture atlas, so Cubism Editor would not export them, and Furiko has packed their images: %1</source>
        <translation>다음 메시는 텍스처 아틀라스에 없어 Cubism Editor에서는 내보낼 수 없습니다. Furiko가 이미지를 배치했습니다: %1</translation>
    </message>
    <message>
        <source>it uses its own objects so often that its model would be far larger than the file</source>
        <translation>자신의 오브젝트를 너무 자주 재사용해 모델이 파일보다 훨씬 커집니다</translation>
    </message>
    <message>
        <source>this is experimental: no such copy has been opened in Cubism Editor yet, so keep the original</source>
        <translation>실험적 기능입니다. 이런 사본을 Cubism Editor에서 열어 본 적이 아직 없으므로 원본을 보관하세요</translation>
    </message>
    <message>
        <source>the rig was made in Furiko, and not exported from that project</source>
        <translation>리그가 Furiko에서 만들어졌으며 그 프로젝트에서 내보낸 것이 아닙니다</translation>
    </message>
    <message>
        <source>%1 was changed in that project too</source>
        <translation>%1은(는) 그 프로젝트에서도 바뀌었습니다</translation>
    </message>
    <message>
        <source>only the physics goes into the copy, and not the rig that was made or edited here</source>
        <translation>사본에는 물리 연산만 들어가며, 여기서 만들거나 편집한 리그는 들어가지 않습니다</translation>
    </message>
    <message>
        <source>the project poses just as its export %1 does</source>
        <translation>프로젝트의 포즈가 내보낸 모델 %1과(와) 일치합니다</translation>
    </message>
    <message>
        <source>not all that was edited here can go back into the project</source>
        <translation>여기서 편집한 것 중 일부는 프로젝트로 되돌릴 수 없습니다</translation>
    </message>
    <message>
        <source>the project differs from its export %1, first at %2; either that is older, or Furiko reads the project wrongly</source>
        <translation>프로젝트가 내보낸 모델 %1과(와) 다릅니다(첫 차이: %2). 그쪽이 더 오래되었거나 Furiko가 프로젝트를 잘못 읽은 것입니다</translation>
    </message>
    <message>
        <source>the folders of parameters</source>
        <translation>파라미터의 폴더</translation>
    </message>
    <message>
        <source>an input or an output of “%1” is left out</source>
        <translation>“%1”의 입력 또는 출력 하나가 빠졌습니다</translation>
    </message>
    <message>
        <source>“%1” was changed together with what it holds, which its hidden meshes could not follow</source>
        <translation>“%1”이(가) 내용물과 함께 바뀌었는데, 숨겨진 메시는 이를 따를 수 없습니다</translation>
    </message>
    <message>
        <source>a model image is left out</source>
        <translation>모델 이미지 하나가 빠졌습니다</translation>
    </message>
    <message>
        <source>the simulation “%1” is not baked, and so is left out</source>
        <translation>시뮬레이션 “%1”은(는) 베이크되지 않아 빠집니다</translation>
    </message>
    <message>
        <source>the project&apos;s export has gone, and so have its motions, expressions and other files</source>
        <translation>프로젝트의 내보낸 모델이 사라져 그 모션, 표정, 기타 파일도 사라졌습니다</translation>
    </message>
    <message>
        <source>motions, expressions and other files now come from this export</source>
        <translation>이제 모션, 표정, 기타 파일을 이 내보낸 모델에서 가져옵니다</translation>
    </message>
    <message>
        <source>the project differs from its export %1, which does not have the parameter %2 yet</source>
        <translation>프로젝트가 내보낸 모델 %1과(와) 다릅니다. 그쪽에는 파라미터 %2이(가) 아직 없습니다</translation>
    </message>
    <message>
        <source>%1 was not found, so the project&apos;s own copy of the model is used</source>
        <translation>%1을(를) 찾을 수 없어 프로젝트에 든 모델 사본을 씁니다</translation>
    </message>
    <message>
        <source>--framing takes canvas, figure or four numbers, but was given %1</source>
        <translation>--framing에는 canvas, figure 또는 숫자 네 개가 필요하지만 %1이(가) 주어졌습니다</translation>
    </message>
    <message>
        <source>give a value to key</source>
        <translation>키로 만들 값을 지정하세요</translation>
    </message>
    <message>
        <source>the keys of %1 curves cannot be pasted onto %2</source>
        <translation>곡선 %1개의 키를 %2개에 붙여넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>키 설정</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>키 붙여넣기</translation>
    </message>
    <message>
        <source>Record Over</source>
        <translation>덮어 녹화</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>키 이동</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>키 크기 조절</translation>
    </message>
    <message>
        <source>Snap to Frames</source>
        <translation>프레임에 맞추기</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>이징</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>핸들 이동</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>키 순서 뒤집기</translation>
    </message>
    <message>
        <source>Mirror Keys</source>
        <translation>키 좌우 반전</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>키 삭제</translation>
    </message>
    <message>
        <source>there is no motion “%1” to edit; inspect lists them, with the scope “motions”</source>
        <translation>편집할 모션 “%1”이(가) 없습니다. inspect의 범위 “motions”로 목록을 볼 수 있습니다</translation>
    </message>
    <message>
        <source>give either motion, or source and number</source>
        <translation>motion 또는 source와 number 중 하나를 지정하세요</translation>
    </message>
    <message>
        <source>the motion has no key with the id %1</source>
        <translation>모션에 ID가 %1인 키가 없습니다</translation>
    </message>
    <message>
        <source>the motion has no curve for %1</source>
        <translation>모션에 %1의 곡선이 없습니다</translation>
    </message>
    <message>
        <source>the motion has no such keys</source>
        <translation>모션에 해당하는 키가 없습니다</translation>
    </message>
    <message>
        <source>the model has nothing called %1</source>
        <translation>모델에 %1(이)라는 것이 없습니다</translation>
    </message>
    <message>
        <source>a curve needs one of parameter, part and model</source>
        <translation>곡선에는 parameter, part, model 중 하나가 필요합니다</translation>
    </message>
    <message>
        <source>two keys are at %1 s</source>
        <translation>%1초에 키가 두 개 있습니다</translation>
    </message>
    <message>
        <source>%1 s is after the motion&apos;s end at %2 s</source>
        <translation>%1초는 모션의 끝인 %2초보다 뒤입니다</translation>
    </message>
    <message>
        <source>%1 has keys outside its range of %2 to %3, where runtimes hold it</source>
        <translation>%1에 범위 %2~%3 밖의 키가 있으며, 런타임은 범위 안으로 제한합니다</translation>
    </message>
    <message>
        <source>%1 has two curves</source>
        <translation>%1의 곡선이 두 개입니다</translation>
    </message>
    <message>
        <source>give either ready, or a take to copy</source>
        <translation>ready 또는 복사할 테이크 중 하나를 지정하세요</translation>
    </message>
    <message>
        <source>the model has none of the standard parameters that this motion moves</source>
        <translation>이 모션이 움직이는 표준 파라미터가 모델에 하나도 없습니다</translation>
    </message>
    <message>
        <source>at least %1 s of the motion must be left</source>
        <translation>모션은 최소 %1초가 남아야 합니다</translation>
    </message>
    <message>
        <source>“%1” has no sound; choose one first</source>
        <translation>“%1”에 소리가 없습니다. 먼저 선택하세요</translation>
    </message>
    <message>
        <source>the model has no parameter for lip sync, and no ParamMouthOpenY</source>
        <translation>모델에 립싱크용 파라미터도 ParamMouthOpenY도 없습니다</translation>
    </message>
    <message>
        <source>the model has no motions</source>
        <translation>모델에 모션이 없습니다</translation>
    </message>
    <message>
        <source>the sample programs of Cubism&apos;s native and web SDKs take lip sync only from a WAV</source>
        <translation>Cubism 네이티브 및 웹 SDK의 샘플은 WAV에서만 립싱크를 합니다</translation>
    </message>
    <message>
        <source>the name must end in .wav or .mp3</source>
        <translation>이름은 .wav 또는 .mp3로 끝나야 합니다</translation>
    </message>
    <message>
        <source>Put Motion</source>
        <translation>모션 넣기</translation>
    </message>
    <message>
        <source>New Motion</source>
        <translation>새 모션</translation>
    </message>
    <message>
        <source>Change Motion</source>
        <translation>모션 변경</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete Motion</source>
        <translation>모션 삭제</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>the sound is not trimmed, so it is now %1 s late</source>
        <translation>소리는 잘리지 않으므로 이제 %1초 늦습니다</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>루프 닫기</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>키 줄이기</translation>
    </message>
    <message>
        <source>Key the Mouth</source>
        <translation>입 키 만들기</translation>
    </message>
    <message>
        <source>Bake Physics into Motions</source>
        <translation>물리를 모션들에 베이크</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>물리 베이크</translation>
    </message>
    <message>
        <source>motions</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>edits of motions, of expressions and of the export&apos;s other files</source>
        <translation>모션, 표정 및 내보낸 다른 파일의 편집</translation>
    </message>
    <message>
        <source>another motion is called “%1”</source>
        <translation>“%1”(이)라는 모션이 이미 있습니다</translation>
    </message>
    <message>
        <source>a motion needs a name</source>
        <translation>모션에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>페이드</translation>
    </message>
    <message>
        <source>events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>the curve of %1</source>
        <translation>%1의 곡선</translation>
    </message>
    <message>
        <source>this is not a WAV or an MP3 that can be read</source>
        <translation>읽을 수 있는 WAV나 MP3가 아닙니다</translation>
    </message>
    <message>
        <source>a sound can last %1 s at most</source>
        <translation>소리는 최대 %1초까지 가능합니다</translation>
    </message>
    <message>
        <source>the video cannot be encoded</source>
        <translation>동영상을 인코딩할 수 없습니다</translation>
    </message>
    <message>
        <source>MP4 and ProRes need the program ffmpeg, which is not installed; install it, or choose WebM or GIF</source>
        <translation>MP4와 ProRes에는 ffmpeg 프로그램이 필요하지만 설치되어 있지 않습니다. 설치하거나 WebM 또는 GIF를 선택하세요</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg가 동영상을 만들지 못했습니다: %1</translation>
    </message>
    <message>
        <source>expected a colour such as #00FF00, or transparent, white, black, green or blue, but was given %1</source>
        <translation>#00FF00 같은 색이나 transparent, white, black, green, blue가 필요하지만 %1이(가) 주어졌습니다</translation>
    </message>
    <message>
        <source>an MP4 cannot be transparent; choose a colour, or WebM or ProRes</source>
        <translation>MP4는 투명할 수 없습니다. 색을 고르거나 WebM 또는 ProRes를 선택하세요</translation>
    </message>
    <message>
        <source>the name must end in .webm, .webp, .gif, .png, .mp4 or .mov; for numbered pictures, in ####.png</source>
        <translation>이름은 .webm, .webp, .gif, .png, .mp4, .mov로, 연속 그림은 ####.png로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the video would have %1 frames; the limit is %2</source>
        <translation>동영상이 %1프레임이 됩니다. 한도는 %2입니다</translation>
    </message>
    <message>
        <source>a video can have %1 pixels each way</source>
        <translation>동영상은 가로세로 각각 %1픽셀까지 가능합니다</translation>
    </message>
    <message>
        <source>viewers play a GIF at up to 50 frames a second</source>
        <translation>GIF는 초당 50프레임까지만 재생됩니다</translation>
    </message>
    <message>
        <source>the video cannot be prepared here; the disk may be full</source>
        <translation>여기에 동영상을 준비할 수 없습니다. 디스크가 가득 찼을 수 있습니다</translation>
    </message>
    <message>
        <source>“%1” is the paper behind the figure, so it is left out</source>
        <translation>“%1”은(는) 캐릭터 뒤의 용지이므로 제외합니다</translation>
    </message>
    <message>
        <source>“%1” has specks far from the rest of its paint, which are left out</source>
        <translation>“%1”에서 그림과 멀리 떨어진 티끌은 제외합니다</translation>
    </message>
    <message>
        <source>“%1” moves less than usual, so that nothing shows through</source>
        <translation>틈이 보이지 않도록 “%1”의 움직임을 평소보다 줄였습니다</translation>
    </message>
    <message>
        <source>at rest, “%1” does not look as it was drawn; check its role</source>
        <translation>기본 자세에서 “%1”이(가) 원화와 다릅니다. 역할을 확인하세요</translation>
    </message>
    <message>
        <source>a hole opens at “%1” when the head turns; paint more of what is behind it</source>
        <translation>고개를 돌리면 “%1”에 구멍이 생깁니다. 뒤쪽을 더 그려 주세요</translation>
    </message>
    <message>
        <source>“%1” breaks through “%2”</source>
        <translation>“%1”이(가) “%2”을(를) 뚫고 나옵니다</translation>
    </message>
    <message>
        <source>an eye does not shut; give its layers their roles</source>
        <translation>감기지 않는 눈이 있습니다. 레이어에 역할을 지정하세요</translation>
    </message>
    <message>
        <source>the mouth does not open; give its layers their roles</source>
        <translation>입이 열리지 않습니다. 레이어에 역할을 지정하세요</translation>
    </message>
    <message>
        <source>no layer is named as part of a head, so only the body moves; give the layers their roles</source>
        <translation>머리의 일부로 이름 붙은 레이어가 없어 몸만 움직입니다. 레이어에 역할을 지정하세요</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>기본 자세</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>눈 감기</translation>
    </message>
    <message>
        <source>Mouth open</source>
        <translation>입 벌리기</translation>
    </message>
    <message>
        <source>Winking</source>
        <translation>윙크</translation>
    </message>
    <message>
        <source>Frowning</source>
        <translation>찡그리기</translation>
    </message>
    <message>
        <source>Saying I</source>
        <translation>“이” 입 모양</translation>
    </message>
    <message>
        <source>Saying O</source>
        <translation>“오” 입 모양</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>only an arm that is shown can reach for a point</source>
        <translation>표시된 팔만 한 점으로 뻗을 수 있습니다</translation>
    </message>
    <message>
        <source>an outfit set takes two or more parts or meshes, none inside another</source>
        <translation>의상 세트에는 서로 포함되지 않는 파츠나 메시가 둘 이상 필요합니다</translation>
    </message>
    <message>
        <source>there is no mesh in the selection</source>
        <translation>선택 항목에 메시가 없습니다</translation>
    </message>
    <message>
        <source>smaller textures would replace the model&apos;s own; export into another folder</source>
        <translation>축소된 텍스처가 모델의 원본을 대체하게 됩니다. 다른 폴더로 내보내세요</translation>
    </message>
    <message>
        <source>only the export of a whole model takes a texture size</source>
        <translation>텍스처 크기는 모델 전체를 내보낼 때만 지정할 수 있습니다</translation>
    </message>
    <message>
        <source>only an arm can hold a prop</source>
        <translation>팔만 소품을 들 수 있습니다</translation>
    </message>
    <message>
        <source>Reach with an Arm</source>
        <translation>팔 뻗기</translation>
    </message>
    <message>
        <source>the motion is now as long as its sound, which is %1 s</source>
        <translation>모션 길이를 소리에 맞춰 %1초로 늘렸습니다</translation>
    </message>
    <message>
        <source>physics drives %2, so its keys in “%1” are replaced</source>
        <translation>%2은(는) 물리가 구동하므로 “%1”의 해당 키를 바꿉니다</translation>
    </message>
    <message>
        <source>Check the Rig</source>
        <translation>리그 검사</translation>
    </message>
    <message>
        <source>a path takes two or more handles, and a new place for each</source>
        <translation>패스에는 핸들이 둘 이상, 그리고 각각의 새 위치가 필요합니다</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer that is shown</source>
        <translation>“%1”은(는) 표시된 회전 디포머가 아닙니다</translation>
    </message>
    <message>
        <source>Bend along a Path</source>
        <translation>패스를 따라 구부리기</translation>
    </message>
    <message>
        <source>Split Mesh</source>
        <translation>메시 분할</translation>
    </message>
    <message>
        <source>a twin is chosen for one other object</source>
        <translation>짝은 다른 오브젝트 하나에 대해 선택합니다</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it cannot be a hit area</source>
        <translation>“%1”은(는) 메시가 아니므로 히트 영역이 될 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is not a part, so it cannot be in a pose group</source>
        <translation>“%1”은(는) 파츠가 아니므로 포즈 그룹에 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>파츠 추가</translation>
    </message>
    <message>
        <source>Make Toggle</source>
        <translation>토글 만들기</translation>
    </message>
    <message>
        <source>Make Outfit Set</source>
        <translation>의상 세트 만들기</translation>
    </message>
    <message>
        <source>Change Hit Area</source>
        <translation>히트 영역 변경</translation>
    </message>
    <message>
        <source>Change Pose Group</source>
        <translation>포즈 그룹 변경</translation>
    </message>
    <message>
        <source>The pose groups</source>
        <translation>포즈 그룹</translation>
    </message>
    <message>
        <source>this is not a Krita document</source>
        <translation>Krita 문서가 아닙니다</translation>
    </message>
    <message>
        <source>the pixels of the layer “%1” are damaged</source>
        <translation>레이어 “%1”의 픽셀이 손상되었습니다</translation>
    </message>
    <message>
        <source>this folder does not exist</source>
        <translation>이 폴더는 존재하지 않습니다</translation>
    </message>
    <message>
        <source>“%1” is all in one piece; split it along a line instead</source>
        <translation>“%1”은(는) 한 덩어리입니다. 선을 따라 분할하세요</translation>
    </message>
    <message>
        <source>the line does not cross “%1”</source>
        <translation>선이 “%1”을(를) 가로지르지 않습니다</translation>
    </message>
    <message>
        <source>“%1” is too fine or too scattered to be split</source>
        <translation>“%1”은(는) 너무 촘촘하거나 흩어져 있어 분할할 수 없습니다</translation>
    </message>
    <message>
        <source>the toggle “%1” shows that already</source>
        <translation>이미 토글 “%1”로 표시됩니다</translation>
    </message>
    <message>
        <source>the parameter “%1” stays for your motions, or for the keyforms that you shaped by hand; delete it if you no longer want them</source>
        <translation>파라미터 “%1”은(는) 모션이나 직접 다듬은 키폼을 위해 남습니다. 필요 없으면 삭제하세요</translation>
    </message>
    <message>
        <source>“%1” is a joint of an arm; turn it with its slider, and move it with the Bones tool</source>
        <translation>“%1”은(는) 팔의 관절입니다. 슬라이더로 돌리고 본 도구로 옮기세요</translation>
    </message>
</context>
<context>
    <name>GlueSection</name>
    <message>
        <source>Glue</source>
        <translation>글루</translation>
    </message>
    <message>
        <source>Unglue the chosen points, or all</source>
        <translation>선택한 점 또는 전체의 글루 해제</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>적용도</translation>
    </message>
    <message>
        <source>How firmly the glue holds in this keyform</source>
        <translation>이 키폼에서 글루가 붙는 세기입니다</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>How much of the way this mesh goes, at the chosen points or at all; the other goes the rest</source>
        <translation>선택한 점 또는 모든 점에서 이 메쉬가 다가가는 비율입니다. 나머지는 상대가 다가갑니다</translation>
    </message>
    <message>
        <source>Glued to</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Give the glue keys on the chosen parameter</source>
        <translation>선택한 파라미터에 글루 키 추가</translation>
    </message>
</context>
<context>
    <name>GuardedWrite</name>
    <message>
        <source>%1 cannot be written. Your work is still open.</source>
        <translation>%1에 쓸 수 없습니다. 작업 내용은 그대로 열려 있습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Your work is still open, and the files are as they were.</source>
        <translation>%1에 쓸 수 없습니다. 작업 내용은 그대로 열려 있으며 파일은 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Choose Another Name…</source>
        <translation>다른 이름 선택…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since Furiko read it.</source>
        <translation>Furiko가 읽은 뒤 %1 파일이 디스크에서 변경되었습니다.</translation>
    </message>
    <message>
        <source>If you overwrite it, what the other program wrote is kept beside it as a backup.</source>
        <translation>덮어쓰면 다른 프로그램이 기록한 내용은 같은 폴더에 백업으로 남습니다.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Write a file outside the model&apos;s folder?</source>
        <translation>모델 폴더 밖에 파일을 쓰시겠습니까?</translation>
    </message>
    <message>
        <source>The model leads to this file:
%1</source>
        <translation>모델이 가리키는 파일은 다음과 같습니다:
%1</translation>
    </message>
    <message>
        <source>Write It There</source>
        <translation>해당 위치에 쓰기</translation>
    </message>
    <message>
        <source>The original model does not have the rig that was edited here.</source>
        <translation>원본 모델에는 여기서 편집한 리그가 없습니다.</translation>
    </message>
    <message>
        <source>New swings and bakes would not play in it. The whole model has them.</source>
        <translation>새 흔들림과 베이크는 원본 모델에서 재생되지 않습니다. 모델 전체를 내보내면 포함됩니다.</translation>
    </message>
    <message>
        <source>Export the Whole Model…</source>
        <translation>모델 전체 내보내기…</translation>
    </message>
    <message>
        <source>Export Only the Physics</source>
        <translation>물리 연산만 내보내기</translation>
    </message>
    <message numerus="yes">
        <source>Export without %n invalid group(s)?</source>
        <translation>
            <numerusform>무효인 그룹 %n개를 제외하고 내보내시겠습니까?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Not all that was edited here can go back into the project.</source>
        <translation>여기서 편집한 것 중 일부는 프로젝트로 되돌릴 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
</context>
<context>
    <name>InputRow</name>
    <message>
        <source>Position Y</source>
        <translation>위치 Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Type: a position pushes the root, and an angle tilts gravity</source>
        <translation>종류: 위치는 뿌리를 밀고, 각도는 중력을 기울입니다</translation>
    </message>
    <message>
        <source>Remove input</source>
        <translation>입력 삭제</translation>
    </message>
    <message>
        <source>Input type</source>
        <translation>입력 종류</translation>
    </message>
</context>
<context>
    <name>KeyformSection</name>
    <message>
        <source>Keyform</source>
        <translation>키폼</translation>
    </message>
    <message>
        <source>Keyform commands</source>
        <translation>키폼 명령</translation>
    </message>
</context>
<context>
    <name>KeysPanel</name>
    <message>
        <source>Rows to show</source>
        <translation>표시할 행</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>모든 행</translation>
    </message>
    <message>
        <source>Rows with keys</source>
        <translation>키가 있는 행</translation>
    </message>
    <message>
        <source>Rows of the selection</source>
        <translation>선택한 부분의 행</translation>
    </message>
    <message>
        <source>The rows of the selection are the parameters that move what you click on the stage.</source>
        <translation>선택한 부분의 행은 스테이지에서 클릭한 것을 움직이는 파라미터입니다.</translation>
    </message>
    <message>
        <source>The time of the first selected key, in seconds</source>
        <translation>선택한 첫 키의 시간(초)</translation>
    </message>
    <message>
        <source>The value of the selected key</source>
        <translation>선택한 키의 값</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>The motion does not end as it starts, so it jumps at each lap.</source>
        <translation>모션의 끝이 시작과 달라서 한 바퀴마다 튑니다.</translation>
    </message>
    <message>
        <source>Time of the key</source>
        <translation>키의 시간</translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>키의 값</translation>
    </message>
</context>
<context>
    <name>MaterialSection</name>
    <message>
        <source>Material</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>Fine hair</source>
        <translation>가는 머리카락</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>머리카락</translation>
    </message>
    <message>
        <source>Thick hair</source>
        <translation>굵은 머리카락</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>실크</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>데님</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>가죽</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>젤리</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>신축</translation>
    </message>
    <message>
        <source>Stiffness from the root to the tip</source>
        <translation>뿌리에서 끝 방향으로 늘어남에 버티는 정도</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>전단</translation>
    </message>
    <message>
        <source>Stiffness against being skewed</source>
        <translation>비스듬한 일그러짐에 버티는 정도</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>굽힘</translation>
    </message>
    <message>
        <source>Stiffness against curling</source>
        <translation>휘어짐에 버티는 정도</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>면적</translation>
    </message>
    <message>
        <source>Stiffness against being squashed</source>
        <translation>눌림에 버티는 정도</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>복원력</translation>
    </message>
    <message>
        <source>How quickly it springs back to its drawn shape</source>
        <translation>그려진 모양으로 돌아오는 속도</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>Calms motion within the piece</source>
        <translation>피스 내부의 움직임을 가라앉힙니다</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>공기 저항</translation>
    </message>
    <message>
        <source>Slows it as a whole, and lets the wind carry it</source>
        <translation>전체 움직임을 늦추고 바람에 날리게 합니다</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>More makes it swing quicker, and hang straighter when tilted</source>
        <translation>클수록 빠르게 흔들리고, 기울였을 때 더 곧게 늘어집니다</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rig</source>
        <translation>리그(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>테이크(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>메인</translation>
    </message>
    <message>
        <source>&amp;New Group</source>
        <translation>새 그룹(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Famil&amp;y</source>
        <translation>패밀리(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>더 보기(&amp;M)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyforms</source>
        <translation>키폼(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>파라미터(&amp;P)</translation>
    </message>
    <message>
        <source>The A&amp;rt</source>
        <translation>원화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>물리 연산(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>모션(&amp;M)</translation>
    </message>
</context>
<context>
    <name>MotionList</name>
    <message>
        <source>Motions</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>Only in the project</source>
        <translation>프로젝트에만 있음</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>그룹 없음</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>MotionSection</name>
    <message>
        <source>This motion</source>
        <translation>이 모션</translation>
    </message>
    <message>
        <source>Motion name</source>
        <translation>모션 이름</translation>
    </message>
    <message>
        <source>Hosts play the motions of the group Idle by themselves.</source>
        <translation>Idle 그룹의 모션은 호스트가 알아서 재생합니다.</translation>
    </message>
    <message>
        <source>A motion of the model is delivered with it. Any other is kept only in the project.</source>
        <translation>모델의 모션은 모델과 함께 납품됩니다. 그 밖의 모션은 프로젝트에만 보관됩니다.</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1, in seconds. Type -1 to leave it to the runtime, which takes one second.</source>
        <translation>%1(초). -1을 입력하면 런타임에 맡기며, 1초가 됩니다.</translation>
    </message>
    <message>
        <source>How far a recording may stray when it becomes keys, in percent of half a range</source>
        <translation>녹화를 키로 바꿀 때 허용하는 오차(범위 절반에 대한 %)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>페이드</translation>
    </message>
    <message>
        <source>in</source>
        <translation>인</translation>
    </message>
    <message>
        <source>out</source>
        <translation>아웃</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Within %</source>
        <translation>허용 %</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Part of the model</source>
        <translation>모델에 포함</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Motion group</source>
        <translation>모션 그룹</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>초당 프레임</translation>
    </message>
    <message>
        <source>Fade-in</source>
        <translation>페이드 인</translation>
    </message>
    <message>
        <source>Fade-out</source>
        <translation>페이드 아웃</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>소리 제거</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>%1 to %2, guessed</source>
        <translation>%1~%2(추정)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
</context>
<context>
    <name>PartActions</name>
    <message>
        <source>Its slider is under Toggles, and an expression switches it.</source>
        <translation>슬라이더는 Toggles 아래에 있으며 표정으로 전환할 수 있습니다.</translation>
    </message>
    <message>
        <source>Put into a New &amp;Part…</source>
        <translation>새 파츠에 넣기(&amp;P)…</translation>
    </message>
    <message>
        <source>New Part</source>
        <translation>새 파츠</translation>
    </message>
    <message>
        <source>Make T&amp;oggle</source>
        <translation>토글 만들기(&amp;O)</translation>
    </message>
    <message>
        <source>Make O&amp;utfit Set</source>
        <translation>의상 세트 만들기(&amp;U)</translation>
    </message>
    <message>
        <source>Make Pose Group</source>
        <translation>포즈 그룹 만들기</translation>
    </message>
    <message>
        <source>Hit Area</source>
        <translation>히트 영역</translation>
    </message>
    <message>
        <source>Held by an Arm</source>
        <translation>팔에 들리기</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Another Name…</source>
        <translation>다른 이름…</translation>
    </message>
    <message>
        <source>Take out of Its Pose Group</source>
        <translation>포즈 그룹에서 빼기</translation>
    </message>
</context>
<context>
    <name>PiecesSection</name>
    <message>
        <source>Pieces</source>
        <translation>피스</translation>
    </message>
    <message>
        <source>Simulate the selection</source>
        <translation>선택 대상 시뮬레이션</translation>
    </message>
    <message>
        <source>Simulate the selected meshes as one piece</source>
        <translation>선택한 아트메쉬를 하나의 피스로 시뮬레이션합니다</translation>
    </message>
    <message>
        <source>Click a mesh of hair, cloth or jelly on the model, and press Add.</source>
        <translation>모델에서 머리카락, 천, 젤리 등의 아트메쉬를 클릭하고 “추가”를 눌러 주십시오.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Delete the piece and its bake</source>
        <translation>피스와 베이크 삭제</translation>
    </message>
</context>
<context>
    <name>PinsSection</name>
    <message>
        <source>Pins</source>
        <translation>핀</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>고정 위치</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Held share</source>
        <translation>고정 범위</translation>
    </message>
    <message>
        <source>How much of its length follows the rig outright</source>
        <translation>전체 길이 중 리그를 그대로 따라가는 비율</translation>
    </message>
    <message>
        <source>Clear what was painted</source>
        <translation>칠한 내용 지우기</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>브러시</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Paint pins</source>
        <translation>핀 칠하기</translation>
    </message>
    <message>
        <source>Paint stiffness</source>
        <translation>강성 칠하기</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>강도</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
</context>
<context>
    <name>RoleMenu</name>
    <message>
        <source>Hair</source>
        <translation>머리카락</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>앞머리</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>옆머리</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>뒷머리</translation>
    </message>
    <message>
        <source>Standing hair</source>
        <translation>바보털</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>눈</translation>
    </message>
    <message>
        <source>Lash or lid</source>
        <translation>속눈썹·눈꺼풀</translation>
    </message>
    <message>
        <source>Eye white</source>
        <translation>흰자</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>눈동자</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>동공</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>하이라이트</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>쌍꺼풀</translation>
    </message>
    <message>
        <source>Whole eye</source>
        <translation>눈 전체</translation>
    </message>
    <message>
        <source>Shut eye</source>
        <translation>감은 눈</translation>
    </message>
    <message>
        <source>Smiling eye</source>
        <translation>웃는 눈</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>눈썹</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>입</translation>
    </message>
    <message>
        <source>Whole mouth</source>
        <translation>입 전체</translation>
    </message>
    <message>
        <source>Upper lip</source>
        <translation>윗입술</translation>
    </message>
    <message>
        <source>Lower lip</source>
        <translation>아랫입술</translation>
    </message>
    <message>
        <source>Inside of the mouth</source>
        <translation>입안</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>치아</translation>
    </message>
    <message>
        <source>Tongue</source>
        <translation>혀</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>머리</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>얼굴</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>코</translation>
    </message>
    <message>
        <source>Blush</source>
        <translation>홍조</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>귀</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>귀걸이</translation>
    </message>
    <message>
        <source>Headwear</source>
        <translation>머리 장식</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>몸</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>목</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>상반신</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>가슴</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>팔</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>치마</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>바지</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>리본</translation>
    </message>
    <message>
        <source>Tie or necklace</source>
        <translation>넥타이·목걸이</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>날개</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>L</source>
        <translation>좌</translation>
    </message>
    <message>
        <source>R</source>
        <translation>우</translation>
    </message>
    <message>
        <source>The rig cannot be built. The model is as it was.</source>
        <translation>리깅을 만들 수 없습니다. 모델은 그대로입니다.</translation>
    </message>
    <message>
        <source>Side by Its Place</source>
        <translation>위치로 좌우 판단</translation>
    </message>
    <message>
        <source>The Character&apos;s Left</source>
        <translation>캐릭터의 왼쪽</translation>
    </message>
    <message>
        <source>The Character&apos;s Right</source>
        <translation>캐릭터의 오른쪽</translation>
    </message>
    <message>
        <source>Both Sides</source>
        <translation>양쪽</translation>
    </message>
    <message>
        <source>Shut mouth</source>
        <translation>다문 입</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Physics, looping</source>
        <translation>물리(루프)</translation>
    </message>
    <message>
        <source>Physics, from rest</source>
        <translation>물리(정지 상태부터)</translation>
    </message>
    <message>
        <source>%1 s, frame %2</source>
        <translation>%1초, 프레임 %2</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>Part switches</source>
        <translation>파츠 전환</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>기타 곡선</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>모든 키</translation>
    </message>
    <message>
        <source>Physics writes this parameter, so keys on it show only where no physics plays.</source>
        <translation>이 파라미터는 물리가 쓰므로, 키는 물리가 없는 곳에서만 보입니다.</translation>
    </message>
    <message>
        <source>In VTube Studio, face tracking overrides an idle motion on this parameter.</source>
        <translation>VTube Studio에서는 이 파라미터에 얼굴 트래킹이 대기 모션보다 우선합니다.</translation>
    </message>
    <message>
        <source>VTube Studio blinks or breathes with this parameter, which overrides an idle motion.</source>
        <translation>VTube Studio가 이 파라미터로 깜박임이나 호흡을 하며, 대기 모션보다 우선합니다.</translation>
    </message>
    <message>
        <source>The native and web runtimes switch only the parts that are in a pose group.</source>
        <translation>네이티브 및 웹 런타임은 포즈 그룹에 있는 파츠만 전환합니다.</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>A rigging editor for Live2D-style models.</source>
        <translation>Live2D 방식 모델용 리깅 에디터입니다.</translation>
    </message>
    <message>
        <source>Open the demo character.</source>
        <translation>데모 캐릭터를 엽니다.</translation>
    </message>
    <message>
        <source>Draw without OpenGL from now on, as when its driver is faulty.</source>
        <translation>앞으로 OpenGL 없이 그립니다(드라이버에 문제가 있을 때 등).</translation>
    </message>
    <message>
        <source>file</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>A model3.json, moc3, folder or zip; a physics3.json, .cmo3 or project; or layered art.</source>
        <translation>model3.json, moc3, 폴더, zip, physics3.json, .cmo3, 프로젝트, 레이어 원화 중 하나입니다.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[파일]</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Radius: longer swings more slowly</source>
        <translation>Radius: 길수록 천천히 흔들립니다</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>흔들림 영향력</translation>
    </message>
    <message>
        <source>Mobility: higher keeps swinging longer</source>
        <translation>Mobility: 클수록 오래 흔들립니다</translation>
    </message>
    <message>
        <source>Reaction speed</source>
        <translation>반응 속도</translation>
    </message>
    <message>
        <source>Delay: higher reacts sooner</source>
        <translation>Delay: 클수록 빨리 반응합니다</translation>
    </message>
    <message>
        <source>Convergence speed</source>
        <translation>수렴 속도</translation>
    </message>
    <message>
        <source>Acceleration: higher pulls back down harder</source>
        <translation>Acceleration: 클수록 아래로 강하게 당겨집니다</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>영향도</translation>
    </message>
    <message>
        <source>Weight, in percent</source>
        <translation>Weight(퍼센트)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Scale: parameter units per radian</source>
        <translation>Scale: 1라디안당 파라미터 값</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Invert (Reflect): the other way round</source>
        <translation>반전(Reflect): 방향을 반대로 합니다</translation>
    </message>
    <message>
        <source>Pendulum no.</source>
        <translation>진자 No</translation>
    </message>
    <message>
        <source>Pendulum no. (VertexIndex): the segment whose angle is read</source>
        <translation>진자 No(VertexIndex): 각도를 읽을 단</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>skeleton</source>
        <translation>스켈레톤</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>흔들림</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>무효</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>대체됨</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>불완전</translation>
    </message>
</context>
<context>
    <name>WindSection</name>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>풍속</translation>
    </message>
    <message>
        <source>Metres a second. Wind is for judging a material: runtimes have none, so it is not baked</source>
        <translation>단위는 초당 미터입니다. 바람은 재질 확인용이며, 런타임에는 바람이 없어 베이크되지 않습니다</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>풍향</translation>
    </message>
    <message>
        <source>Degrees, clockwise from blowing to the right</source>
        <translation>오른쪽으로 부는 방향을 기준으로 한 시계 방향 각도</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>돌풍</translation>
    </message>
    <message>
        <source>How much the speed varies</source>
        <translation>풍속이 변하는 정도</translation>
    </message>
    <message>
        <source>Gust size</source>
        <translation>돌풍 크기</translation>
    </message>
    <message>
        <source>Metres across the largest gusts</source>
        <translation>가장 큰 돌풍의 폭(미터)</translation>
    </message>
    <message>
        <source>Gust rate</source>
        <translation>돌풍 빈도</translation>
    </message>
    <message>
        <source>How many come in a second</source>
        <translation>1초당 횟수</translation>
    </message>
    <message>
        <source>How many layers of ever smaller gusts there are</source>
        <translation>점점 작아지는 돌풍을 겹치는 층의 수</translation>
    </message>
    <message>
        <source>How much smaller each layer is</source>
        <translation>층마다 작아지는 정도</translation>
    </message>
    <message>
        <source>How strong each layer is, against the one before</source>
        <translation>바로 앞 층에 대한 각 층의 강도</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>The same seed gives the same gusts</source>
        <translation>시드가 같으면 같은 돌풍이 붑니다</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>층 수</translation>
    </message>
    <message>
        <source>Layer shrink</source>
        <translation>층 축소율</translation>
    </message>
    <message>
        <source>Layer strength</source>
        <translation>층 강도</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>명령 검색(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Next Workspace</source>
        <translation>다음 작업 공간(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Furiko</source>
        <translation>Furiko 정보(&amp;A)</translation>
    </message>
    <message>
        <source>A rigging editor for Live2D-style models, under the MIT licence.

Furiko is independent of Live2D Inc. and holds none of its code. Live2D and Cubism are trademarks of Live2D Inc.</source>
        <translation>Live2D 방식 모델용 리깅 에디터이며 MIT 라이선스로 제공됩니다.

Furiko는 Live2D Inc.와 무관하며 해당 회사의 코드를 포함하지 않습니다. Live2D와 Cubism은 Live2D Inc.의 상표입니다.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>전달할 파일 선택</translation>
    </message>
</context>
<context>
    <name>furiko::AdjustSection</name>
    <message>
        <source>Adjust</source>
        <translation>조정</translation>
    </message>
    <message>
        <source>Whole rig</source>
        <translation>리그 전체</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>흔들림</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>탄력</translation>
    </message>
    <message>
        <source>Adjust every swing that is not locked. Body follows and face effects stay as they are.</source>
        <translation>잠기지 않은 모든 흔들림을 조정합니다. 몸의 따라가기와 얼굴 효과는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>How far it swings, against the last saved version</source>
        <translation>흔들리는 폭(마지막으로 저장한 버전 대비)</translation>
    </message>
    <message>
        <source>How quickly it swings, against the last saved version</source>
        <translation>흔들리는 속도(마지막으로 저장한 버전 대비)</translation>
    </message>
    <message>
        <source>How long it goes on swinging, against the last saved version</source>
        <translation>흔들림이 이어지는 시간(마지막으로 저장한 버전 대비)</translation>
    </message>
</context>
<context>
    <name>furiko::AdvancedSection</name>
    <message>
        <source>Minimum</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Minimum: what an input&apos;s minimum is mapped to</source>
        <translation>Minimum: 입력의 최솟값에 대응하는 값</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Default: what the middle of an input&apos;s range is mapped to</source>
        <translation>Default: 입력 범위의 중앙에 대응하는 값</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Maximum: what an input&apos;s maximum is mapped to</source>
        <translation>Maximum: 입력의 최댓값에 대응하는 값</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>고급 설정</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>그룹 ID</translation>
    </message>
    <message>
        <source>Id: streaming apps keep their settings for a group under it</source>
        <translation>Id: 방송 앱은 이 ID로 그룹별 설정을 저장합니다</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>각도(°)</translation>
    </message>
    <message>
        <source>Free wiring</source>
        <translation>자유 연결</translation>
    </message>
    <message>
        <source>Play and export the group even if it has no input or no output, reads its own output, or drives what another group does</source>
        <translation>입력이나 출력이 없거나, 자신의 출력을 읽거나, 다른 그룹과 출력이 겹쳐도 이 그룹을 재생하고 내보냅니다</translation>
    </message>
</context>
<context>
    <name>furiko::AgentServer</name>
    <message>
        <source>Another Furiko window already allows them.</source>
        <translation>다른 Furiko 창에서 이미 허용하고 있습니다.</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>에이전트: %1</translation>
    </message>
    <message>
        <source>An agent wrote %1</source>
        <translation>에이전트가 %1 파일을 기록했습니다</translation>
    </message>
    <message>
        <source>Allow A&amp;gents</source>
        <translation>에이전트 허용(&amp;G)</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>에이전트</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>에이전트를 허용하는 동안에는 이 사용자의 프로그램이 “furiko-cli mcp --attach” 명령으로 열린 문서를 읽고 변경할 수 있습니다</translation>
    </message>
    <message>
        <source>○ Agents allowed</source>
        <translation>○ 에이전트 허용됨</translation>
    </message>
    <message numerus="yes">
        <source>● %n agent(s) connected</source>
        <translation>
            <numerusform>● 에이전트 %n개 연결됨</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents cannot be allowed.</source>
        <translation>에이전트를 허용할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::AnimateActions</name>
    <message>
        <source>&amp;Empty, 3 Seconds</source>
        <translation>빈 모션, 3초(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Idle</source>
        <translation>대기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Nod</source>
        <translation>끄덕이기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Shake the Head</source>
        <translation>고개 젓기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tilt the Head</source>
        <translation>고개 기울이기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Laugh</source>
        <translation>웃기(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;urprise</source>
        <translation>놀라기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Motion</source>
        <translation>새 모션(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate the Motion</source>
        <translation>모션 복제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close the Loop</source>
        <translation>루프 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;duce Keys</source>
        <translation>키 줄이기(&amp;D)</translation>
    </message>
    <message>
        <source>Keys in the motion now: %1</source>
        <translation>이제 모션의 키는 %1개입니다.</translation>
    </message>
    <message>
        <source>Choose a &amp;Sound…</source>
        <translation>소리 선택(&amp;S)…</translation>
    </message>
    <message>
        <source>Key the &amp;Mouth</source>
        <translation>입 키 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bake Physics into It</source>
        <translation>물리 베이크(&amp;B)</translation>
    </message>
    <message>
        <source>Bake Physics into &amp;All Motions</source>
        <translation>물리를 모든 모션에 베이크(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;This Motion</source>
        <translation>이 모션(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>직선(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>부드럽게(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>이즈 인·아웃(&amp;E)</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>이즈 인(&amp;I)</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>이즈 아웃(&amp;O)</translation>
    </message>
    <message>
        <source>O&amp;vershoot</source>
        <translation>오버슈트(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Anticipate</source>
        <translation>예비 동작(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;tepped</source>
        <translation>스텝(&amp;T)</translation>
    </message>
    <message>
        <source>Stepped to the &amp;Next Value</source>
        <translation>인버스 스텝(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>이징(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Key at the Playhead</source>
        <translation>재생 위치에 키 설정(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>키 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All Keys</source>
        <translation>모든 키 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t Keys</source>
        <translation>키 잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>키 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste at the Playhead</source>
        <translation>재생 위치에 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;onto the Selected Rows</source>
        <translation>선택한 행에 붙여넣기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>좌우 반전(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>순서 뒤집기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Snap to Frames</source>
        <translation>프레임에 맞추기(&amp;S)</translation>
    </message>
    <message>
        <source>One Frame Earl&amp;ier</source>
        <translation>한 프레임 앞으로(&amp;I)</translation>
    </message>
    <message>
        <source>One Frame &amp;Later</source>
        <translation>한 프레임 뒤로(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Previous &amp;Frame</source>
        <translation>이전 프레임(&amp;F)</translation>
    </message>
    <message>
        <source>Next F&amp;rame</source>
        <translation>다음 프레임(&amp;R)</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>이전 키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>다음 키(&amp;N)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>끝으로(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Work Area Starts Here</source>
        <translation>작업 영역을 여기서 시작(&amp;W)</translation>
    </message>
    <message>
        <source>Work &amp;Area Ends Here</source>
        <translation>작업 영역을 여기서 끝내기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the Work Area</source>
        <translation>작업 영역 해제(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Trim to the Work Area</source>
        <translation>작업 영역으로 자르기(&amp;T)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>그래프(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>어니언 스킨(&amp;O)</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>타임라인(&amp;L)</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>소리 선택</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3)</source>
        <translation>소리 (*.wav *.mp3)</translation>
    </message>
    <message>
        <source>Add an &amp;Event at the Playhead…</source>
        <translation>재생 위치에 이벤트 추가(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>furiko::ArtActions</name>
    <message>
        <source>Re&amp;load Art</source>
        <translation>원화 다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>Reload Art from &amp;Another File…</source>
        <translation>다른 파일에서 원화 다시 불러오기(&amp;A)…</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>원화 다시 불러오기</translation>
    </message>
    <message>
        <source>&amp;Mesh Density</source>
        <translation>메쉬 밀도(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>낮음(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>보통(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>높음(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Very Fine</source>
        <translation>매우 높음(&amp;V)</translation>
    </message>
    <message>
        <source>The meshes cannot be made. The model is as it was.</source>
        <translation>아트메쉬를 만들 수 없습니다. 모델은 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>No layer has new pixels. Reload the art all the same?</source>
        <translation>그림이 바뀐 레이어가 없습니다. 그래도 원화를 다시 불러올까요?</translation>
    </message>
    <message>
        <source>Reload the art? What you made by hand is kept.</source>
        <translation>원화를 다시 불러올까요? 직접 만든 것은 유지됩니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Reload Art with Deleted Layers</source>
        <translation>삭제한 레이어와 함께 원화 다시 불러오기</translation>
    </message>
    <message>
        <source>Layered art (*.psd *.psb *.ora *.kra *.png)</source>
        <translation>레이어 그림 (*.psd *.psb *.ora *.kra *.png)</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet…</source>
        <translation>콘택트 시트(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>furiko::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>furiko::BoneTool</name>
    <message>
        <source>Drag the ring to pose the arm. Reset the pose to edit its joints.</source>
        <translation>고리를 드래그하면 팔이 움직입니다. 관절을 편집하려면 포즈를 초기화하세요.</translation>
    </message>
    <message>
        <source>Click the meshes of an arm, with Shift for more. Drag a ring to pose an arm.</source>
        <translation>팔의 메시를 클릭하세요. Shift로 추가합니다. 고리를 드래그하면 팔이 움직입니다.</translation>
    </message>
    <message>
        <source>Click the shoulder, which is the root.</source>
        <translation>뿌리가 되는 어깨를 클릭하세요.</translation>
    </message>
    <message>
        <source>Click the next joint, and last the tip of the hand. Enter finishes.</source>
        <translation>다음 관절을 클릭하고 마지막으로 손끝을 클릭하세요. Enter로 마칩니다.</translation>
    </message>
    <message>
        <source>Drag the ring to pose the arm. Drag a joint to move it (the tip with Shift), or a bone to add one. Ctrl+click removes one.</source>
        <translation>고리를 드래그하면 팔이 움직입니다. 관절을 드래그하면 이동하고(끝은 Shift), 본을 드래그하면 추가됩니다. Ctrl+클릭으로 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>furiko::BrushTool</name>
    <message>
        <source>Drag to push the points along. [ and ] change the size of the brush.</source>
        <translation>드래그해서 점을 밀어냅니다. [ 와 ] 로 브러시 크기를 바꿉니다.</translation>
    </message>
    <message>
        <source>Rub over a dent to smooth it out. [ and ] change the size of the brush.</source>
        <translation>찌그러진 곳을 문지르면 매끄러워집니다. [ 와 ] 로 브러시 크기를 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>furiko::CanvasTool</name>
    <message>
        <source>That mesh or its part is locked. Select it in the tree, or unlock it there.</source>
        <translation>그 메시 또는 파트가 잠겨 있습니다. 트리에서 선택하거나 잠금을 푸세요.</translation>
    </message>
</context>
<context>
    <name>furiko::ChainView</name>
    <message>
        <source>Chain</source>
        <translation>체인</translation>
    </message>
    <message>
        <source>How the selected group chains. A dashed line is a swing that comes too late in the list to be seen.</source>
        <translation>선택한 그룹이 이어지는 관계입니다. 점선은 목록에서 순서가 늦어 반영되지 않는 흔들림입니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ChangesPanel</name>
    <message>
        <source>Copy as Text</source>
        <translation>텍스트로 복사</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Copy the lines that are unfolded, for a note to the client</source>
        <translation>펼쳐진 줄을 의뢰인에게 보낼 메모용으로 복사</translation>
    </message>
    <message>
        <source>What changed since</source>
        <translation>변경 사항 기준</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>변경 사항이 없습니다.</translation>
    </message>
    <message>
        <source>Copied the changes.</source>
        <translation>변경 사항을 복사했습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::CheckPanel</name>
    <message>
        <source>Repair the Files</source>
        <translation>파일 복구</translation>
    </message>
    <message>
        <source>Apply every fix that changes no movement. The files on disk change when you export the whole model.</source>
        <translation>움직임을 바꾸지 않는 수정을 모두 적용합니다. 디스크의 파일은 모델 전체를 내보낼 때 바뀝니다.</translation>
    </message>
    <message>
        <source>Show %1 intended</source>
        <translation>의도됨 %1건 표시</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
</context>
<context>
    <name>furiko::Checker</name>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>발견된 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Errors: %1 · Warnings: %2 · Notices: %3</source>
        <translation>오류: %1 · 경고: %2 · 알림: %3</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>The check: %1</source>
        <translation>검사: %1</translation>
    </message>
</context>
<context>
    <name>furiko::ClipSheet</name>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Export a Clip</source>
        <translation>클립 내보내기</translation>
    </message>
    <message>
        <source>%1p</source>
        <translation>%1p</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Left caption</source>
        <translation>왼쪽 자막</translation>
    </message>
    <message>
        <source>Right caption</source>
        <translation>오른쪽 자막</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>워터마크</translation>
    </message>
    <message>
        <source>Both versions play “%1” side by side.</source>
        <translation>두 버전이 나란히 “%1”을(를) 재생합니다.</translation>
    </message>
</context>
<context>
    <name>furiko::CommandFinder</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>명령 이름 입력</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>해당 단어가 들어간 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>명령 검색</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
</context>
<context>
    <name>furiko::ConflictDialog</name>
    <message>
        <source>Changed on Both Sides</source>
        <translation>양쪽에서 변경됨</translation>
    </message>
    <message>
        <source>In Furiko</source>
        <translation>Furiko 쪽</translation>
    </message>
    <message>
        <source>In the model&apos;s files</source>
        <translation>모델 파일 쪽</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 것 유지</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>파일 쪽 사용</translation>
    </message>
    <message>
        <source>Another program has changed the model&apos;s files where you have edits. All its other changes are taken as they are. The model shows what you choose.</source>
        <translation>편집한 곳을 다른 프로그램이 모델 파일에서도 바꾸었습니다. 그 밖의 변경은 그대로 반영됩니다. 선택한 내용은 모델에 표시됩니다.</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>모두 내 것</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>모두 파일 쪽</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
</context>
<context>
    <name>furiko::ContactRows</name>
    <message>
        <source>Contacts</source>
        <translation>접촉</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1, %2에 접촉</translation>
    </message>
    <message>
        <source>%1 is covered by %2</source>
        <translation>%1을(를) %2이(가) 가립니다</translation>
    </message>
</context>
<context>
    <name>furiko::CorePreview</name>
    <message>
        <source>Pose with Cubism &amp;Core</source>
        <translation>Cubism Core로 포즈 계산(&amp;C)</translation>
    </message>
    <message>
        <source>Forget the Cubism Core Library</source>
        <translation>Cubism Core 라이브러리 지정 해제</translation>
    </message>
    <message>
        <source>Choose the Cubism Core &amp;Library…</source>
        <translation>Cubism Core 라이브러리 선택(&amp;L)…</translation>
    </message>
    <message>
        <source>The Cubism Core Library, from Live2D&apos;s SDK</source>
        <translation>Live2D SDK의 Cubism Core 라이브러리</translation>
    </message>
    <message>
        <source>Libraries (*.dll *.so *.dylib);;All files (*)</source>
        <translation>라이브러리 (*.dll *.so *.dylib);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Starting Cubism Core…</source>
        <translation>Cubism Core 시작 중…</translation>
    </message>
    <message>
        <source>That library cannot be used.</source>
        <translation>해당 라이브러리는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>The check no longer uses Cubism Core.</source>
        <translation>이제 검사에 Cubism Core를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>The check now tries each model in Cubism Core %1.</source>
        <translation>이제 검사할 때 각 모델을 Cubism Core %1에서 시험합니다.</translation>
    </message>
</context>
<context>
    <name>furiko::DeliveryPanel</name>
    <message>
        <source>Target</source>
        <translation>납품 대상</translation>
    </message>
    <message>
        <source>There is no model, so only the physics3.json goes.</source>
        <translation>모델이 없어 physics3.json만 납품됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ExportSheet</name>
    <message>
        <source>Where</source>
        <translation>저장 위치</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>물리 연산</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>모델 전체</translation>
    </message>
    <message>
        <source>Model as a zip</source>
        <translation>모델 Zip</translation>
    </message>
    <message>
        <source>Into a .cmo3</source>
        <translation>.cmo3에 쓰기</translation>
    </message>
    <message>
        <source>The Original Project</source>
        <translation>원본 프로젝트</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>납품 대상</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor 프로젝트 (*.cmo3)</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>검사 표시</translation>
    </message>
    <message>
        <source>Cubism physics (*physics3.json)</source>
        <translation>Cubism 물리 연산 (*physics3.json)</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism 모델 (*model3.json)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 압축 파일 (*.zip)</translation>
    </message>
    <message>
        <source>Only the physics3.json is written, with the groups that play and the frame rate.</source>
        <translation>활성 그룹과 프레임 레이트가 담긴 physics3.json만 씁니다.</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1 파일이 이미 있어 대체됩니다.</translation>
    </message>
    <message>
        <source>Choose the Original…</source>
        <translation>원본 선택…</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>원본: %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>A Before-and-After Clip…</source>
        <translation>전후 비교 클립…</translation>
    </message>
    <message>
        <source>This is the model&apos;s own folder, so only the files that you changed are replaced, even the moc3. Each leaves a .bak copy.</source>
        <translation>모델 자체의 폴더이므로 바꾼 파일만(moc3 포함) 교체됩니다. 각각 .bak 사본이 남습니다.</translation>
    </message>
    <message>
        <source>This is experimental: no such copy has been opened in Cubism Editor yet. The original is left as it is. The copy gets the physics, and your parameters, keyforms and deformers.</source>
        <translation>실험적 기능입니다. 이런 사본을 Cubism Editor에서 열어 본 적이 아직 없습니다. 원본은 그대로 둡니다. 사본에는 물리 연산과 편집한 파라미터, 키폼, 디포머가 들어갑니다.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>These edits cannot go back. Undo them, or go on to write only the physics.</source>
        <translation>다음 편집은 되돌릴 수 없습니다. 실행 취소하거나, 계속해서 물리 연산만 쓰세요.</translation>
    </message>
    <message>
        <source>The copy will be without these:</source>
        <translation>사본에는 다음이 빠집니다:</translation>
    </message>
    <message>
        <source>A Video…</source>
        <translation>동영상…</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>원래 크기</translation>
    </message>
    <message>
        <source>At most %1 pixels</source>
        <translation>최대 %1픽셀</translation>
    </message>
    <message>
        <source>The list has the sizes of the textures before they are made smaller.</source>
        <translation>목록에는 축소하기 전의 텍스처 크기가 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::FamilyActions</name>
    <message>
        <source>Lin&amp;k as a Family</source>
        <translation>패밀리로 링크(&amp;K)</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>패밀리에서 제외</translation>
    </message>
    <message>
        <source>Suggest a Family</source>
        <translation>패밀리 제안</translation>
    </message>
    <message>
        <source>No three groups outside a family are nearly alike.</source>
        <translation>패밀리에 속하지 않은 그룹 중 거의 같은 그룹이 3개 이상인 경우가 없습니다.</translation>
    </message>
    <message>
        <source>Suggestion %1 of %2: the selected groups are nearly alike.</source>
        <translation>제안 %1 / %2: 선택한 그룹은 서로 거의 같습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::FamilySection</name>
    <message>
        <source>Family</source>
        <translation>패밀리</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>섞기</translation>
    </message>
    <message>
        <source>How much the members&apos; reaction speeds differ, so that they do not swing in step</source>
        <translation>똑같이 흔들리지 않도록 멤버의 반응 속도에 차이를 주는 정도</translation>
    </message>
    <message>
        <source>Follow the master: %1</source>
        <translation>마스터 따르기: %1</translation>
    </message>
    <message>
        <source>While it is ticked, this value follows the master.</source>
        <translation>체크되어 있는 동안 이 값은 마스터를 따릅니다.</translation>
    </message>
    <message>
        <source>It follows “%1” in:</source>
        <translation>“%1” 그룹을 따르는 값:</translation>
    </message>
    <message>
        <source>Select Master</source>
        <translation>마스터 선택</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) follow this master.</source>
        <translation>
            <numerusform>그룹 %n개가 이 마스터를 따릅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select Members</source>
        <translation>멤버 선택</translation>
    </message>
    <message>
        <source>Link makes the others follow “%1”.</source>
        <translation>링크하면 나머지가 “%1” 그룹을 따릅니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n other group(s) are nearly alike.</source>
        <translation>
            <numerusform>거의 같은 그룹이 %n개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select several groups to link them.</source>
        <translation>링크하려면 그룹을 여러 개 선택해 주십시오.</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>해당 그룹 선택</translation>
    </message>
</context>
<context>
    <name>furiko::FeelBar</name>
    <message>
        <source>Period</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>Seconds of one free swing</source>
        <translation>자유롭게 흔들릴 때 한 번 왕복하는 시간(초)</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>안정</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>Seconds from the start of the motion to the first peak</source>
        <translation>움직임이 시작된 뒤 첫 피크까지의 시간(초)</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>피크</translation>
    </message>
    <message>
        <source>The farthest that any output goes, against its parameter&apos;s end</source>
        <translation>파라미터의 끝을 기준으로 한, 모든 출력 중 가장 큰 흔들림 폭</translation>
    </message>
    <message>
        <source>Asked and reached</source>
        <translation>목표와 결과</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1(%)</translation>
    </message>
    <message>
        <source>%1, s</source>
        <translation>%1(초)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1. Type a value or drag its name, and the pendulum is solved for it.</source>
        <translation>%1. 값을 입력하거나 이름을 드래그하면 그 값에 맞게 진자를 조정합니다.</translation>
    </message>
    <message>
        <source>First peak</source>
        <translation>첫 피크</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1: asked %2, reached %3</source>
        <translation>%1: 목표 %2, 결과 %3</translation>
    </message>
    <message>
        <source>That cannot be met; this is the nearest.</source>
        <translation>목표를 맞출 수 없어 가장 가까운 값으로 했습니다.</translation>
    </message>
    <message>
        <source>Seconds until every output is still, after the worst of several pulls, steps and shakes, which the curve shows as a shade</source>
        <translation>모든 출력이 멈출 때까지의 시간(초). 여러 당김, 스텝, 흔들기 중 가장 긴 것이며 곡선 뒤에 음영으로 표시됩니다</translation>
    </message>
</context>
<context>
    <name>furiko::FileList</name>
    <message>
        <source>Files to Deliver</source>
        <translation>전달할 파일</translation>
    </message>
    <message>
        <source>These stay behind unless you tick them</source>
        <translation>체크하지 않으면 전달되지 않습니다</translation>
    </message>
    <message>
        <source>These go along unless you untick them</source>
        <translation>체크를 해제하지 않으면 전달됩니다</translation>
    </message>
    <message>
        <source>The model names these, so they always go</source>
        <translation>모델이 가리키는 파일이므로 항상 전달됩니다</translation>
    </message>
    <message>
        <source>Delivered: %1 of %2 files, %3</source>
        <translation>전달: 파일 %2개 중 %1개, %3</translation>
    </message>
</context>
<context>
    <name>furiko::FileNews</name>
    <message>
        <source>Locate the Model…</source>
        <translation>모델 지정…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1(외 %n건)</numerusform>
        </translation>
    </message>
    <message>
        <source>Write Them Again</source>
        <translation>다시 쓰기</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 표시</translation>
    </message>
</context>
<context>
    <name>furiko::FilmSheet</name>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>표시 범위</translation>
    </message>
    <message>
        <source>%1 (needs ffmpeg)</source>
        <translation>%1(ffmpeg 필요)</translation>
    </message>
    <message>
        <source>WebM, for OBS and the web</source>
        <translation>WebM(OBS 및 웹용)</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>애니메이션 WebP</translation>
    </message>
    <message>
        <source>GIF, for chat</source>
        <translation>GIF(채팅용)</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>애니메이션 PNG</translation>
    </message>
    <message>
        <source>A numbered PNG for each frame</source>
        <translation>프레임마다 번호를 붙인 PNG</translation>
    </message>
    <message>
        <source>MP4, which is never transparent</source>
        <translation>MP4(투명 불가)</translation>
    </message>
    <message>
        <source>ProRes 4444, for video editors</source>
        <translation>ProRes 4444(영상 편집기용)</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>스테이지에 보이는 대로</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>전신</translation>
    </message>
    <message>
        <source>A close-up of the selection</source>
        <translation>선택한 부분의 클로즈업</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1이(가) 이미 있으며 바뀝니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1을(를) 내보냈습니다</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
</context>
<context>
    <name>furiko::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>검사 결과</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1건 수정</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>수정: %1</translation>
    </message>
    <message>
        <source>Not Intended</source>
        <translation>의도됨 해제</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>의도됨</translation>
    </message>
    <message>
        <source>List this again</source>
        <translation>목록에 다시 표시합니다</translation>
    </message>
    <message>
        <source>It is meant to be so. The project remembers that, and the check stops listing it.</source>
        <translation>의도한 설정입니다. 프로젝트에 기록되며 검사 목록에 더 이상 나오지 않습니다.</translation>
    </message>
    <message>
        <source>What would go wrong for the client is listed here, with its fix.</source>
        <translation>의뢰인 쪽에서 생길 수 있는 문제가 수정 방법과 함께 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::FrameRateMenu</name>
    <message>
        <source>Frame R&amp;ate</source>
        <translation>프레임 레이트(&amp;A)</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>기타…</translation>
    </message>
    <message>
        <source>Other (%1)…</source>
        <translation>기타(%1)…</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>프레임 레이트</translation>
    </message>
    <message>
        <source>Frames a second, from 1 to 240</source>
        <translation>1초당 프레임 수(1~240)</translation>
    </message>
    <message>
        <source>Keep the feel at %1?</source>
        <translation>%1에서도 흔들림 느낌을 유지하시겠습니까?</translation>
    </message>
    <message>
        <source>The same values swing differently at another rate. Furiko can refit every group so that it moves as it does at %1.</source>
        <translation>같은 값이라도 프레임 레이트가 바뀌면 다르게 흔들립니다. %1일 때와 같이 움직이도록 모든 그룹을 재조정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Refit the Groups</source>
        <translation>그룹 재조정</translation>
    </message>
    <message>
        <source>Only Change the Rate</source>
        <translation>프레임 레이트만 변경</translation>
    </message>
    <message>
        <source>“%1” is left alone, %2% off its old swing, as no refit did better.</source>
        <translation>“%1” 그룹은 재조정해도 나아지지 않아 그대로 두었습니다(이전 흔들림과의 차이 %2%).</translation>
    </message>
    <message numerus="yes">
        <source>Refitted %1 of %n group(s). The Log has each one.</source>
        <translation>
            <numerusform>그룹 %n개 중 %1개를 재조정했습니다. 자세한 내용은 로그에 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>프레임 레이트</translation>
    </message>
    <message>
        <source>Frame rate (Fps): the preview and the exported physics both run at it</source>
        <translation>프레임 레이트(Fps): 미리보기와 내보낸 물리 연산 모두 이 값으로 동작합니다</translation>
    </message>
    <message>
        <source>Rewiring comes closer still, but a group may gain inputs, outputs and a segment.</source>
        <translation>연결까지 바꾸면 더 가까워지지만, 그룹에 입력, 출력, 진자 한 단이 늘어날 수 있습니다.</translation>
    </message>
    <message>
        <source>Refit and Rewire</source>
        <translation>재조정하고 연결도 변경</translation>
    </message>
    <message>
        <source>“%1” is within %2% of its old swing in gentle motion and %3% in wild motion. It would have been up to %4% off.</source>
        <translation>“%1”은(는) 이전 흔들림과 잔잔한 움직임에서 %2%, 격한 움직임에서 %3% 차이입니다. 그대로였다면 최대 %4% 어긋났습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::GroupActions</name>
    <message>
        <source>&amp;Blank Pendulum</source>
        <translation>기본 진자(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy, Without Outputs</source>
        <translation>출력 없이 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mirrored Copy</source>
        <translation>반전 복사(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 변경(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find Group</source>
        <translation>그룹 검색(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore Generated Values</source>
        <translation>생성 시 값으로 복원(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>삭제(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>아래로 이동(&amp;W)</translation>
    </message>
    <message>
        <source>Select &amp;Previous</source>
        <translation>이전 선택(&amp;P)</translation>
    </message>
    <message>
        <source>Select Ne&amp;xt</source>
        <translation>다음 선택(&amp;X)</translation>
    </message>
    <message>
        <source>Pendulum %1</source>
        <translation>진자 %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>%1 mirrored</source>
        <translation>%1 반전</translation>
    </message>
    <message>
        <source>Name Groups by What They Mo&amp;ve</source>
        <translation>움직이는 대상으로 그룹 이름 지정(&amp;V)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>복사(&amp;Y)</translation>
    </message>
    <message>
        <source>Copied “%1”</source>
        <translation>“%1” 복사 완료</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>진자 붙여넣기</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>입력 붙여넣기</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>흔들림 느낌 붙여넣기</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>라이브러리(&amp;L)</translation>
    </message>
    <message>
        <source>From the &amp;Library…</source>
        <translation>라이브러리에서(&amp;L)…</translation>
    </message>
    <message>
        <source>Fit Sc&amp;ale to the Test Motions</source>
        <translation>배율을 테스트 동작에 맞추기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solo on the Stage</source>
        <translation>스테이지에서 솔로(&amp;S)</translation>
    </message>
    <message>
        <source>Lo&amp;ck</source>
        <translation>잠금(&amp;C)</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>종류(&amp;I)</translation>
    </message>
</context>
<context>
    <name>furiko::GroupDelegate</name>
    <message>
        <source>solo</source>
        <translation>솔로</translation>
    </message>
</context>
<context>
    <name>furiko::GroupList</name>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>No group matches the search.</source>
        <translation>일치하는 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>Rename Folder</source>
        <translation>폴더 이름 변경</translation>
    </message>
    <message>
        <source>No groups yet. Press New to have them suggested, or to take one from the Library.</source>
        <translation>아직 그룹이 없습니다. 새로 만들기를 눌러 제안을 받거나 라이브러리에서 고르세요.</translation>
    </message>
</context>
<context>
    <name>furiko::GroupListModel</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>움직이는 대상: %1</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>“%1” 그룹을 따릅니다</translation>
    </message>
    <message>
        <source>Click to select the groups of %1, or double-click to rename it.</source>
        <translation>클릭하면 %1의 그룹을 선택하고, 더블 클릭하면 이름을 변경합니다.</translation>
    </message>
    <message>
        <source>Other groups follow this one.</source>
        <translation>다른 그룹이 이 그룹을 따릅니다.</translation>
    </message>
    <message>
        <source>It was changed by hand after it was generated.</source>
        <translation>생성된 뒤 직접 변경되었습니다.</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>종류: %1</translation>
    </message>
</context>
<context>
    <name>furiko::GroupsPanel</name>
    <message>
        <source>Search groups</source>
        <translation>그룹 검색</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 그룹</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>새 그룹</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>active %1 / %2</source>
        <translation>활성 %1 / %2</translation>
    </message>
</context>
<context>
    <name>furiko::HeadTool</name>
    <message>
        <source>Drag to turn the head and key it at the playhead. With Shift it tilts, and with Ctrl the body moves. A ring moves an arm.</source>
        <translation>드래그하면 고개를 돌리고 재생 위치에 키를 찍습니다. Shift로 기울이고 Ctrl로 몸을 움직입니다. 고리로 팔을 움직입니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ImportDialog</name>
    <message>
        <source>Groups to import</source>
        <translation>가져올 그룹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>처리 내용</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Parameters to map</source>
        <translation>매핑할 파라미터</translation>
    </message>
    <message>
        <source>Not in this model</source>
        <translation>이 모델에 없음</translation>
    </message>
    <message>
        <source>New to this rig</source>
        <translation>이 리그에 새로 추가</translation>
    </message>
    <message>
        <source>Use instead</source>
        <translation>대신 사용</translation>
    </message>
    <message>
        <source>&amp;Map…</source>
        <translation>매핑(&amp;M)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>지우기(&amp;L)</translation>
    </message>
    <message>
        <source>not mapped</source>
        <translation>매핑 안 됨</translation>
    </message>
    <message>
        <source>Replaces “%1”</source>
        <translation>“%1” 대체</translation>
    </message>
    <message>
        <source>Is added as %1</source>
        <translation>%1(으)로 추가</translation>
    </message>
    <message>
        <source>Is added</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>%1, but is invalid. %2</source>
        <translation>%1(단, 무효). %2</translation>
    </message>
    <message>
        <source>The file has no groups.</source>
        <translation>파일에 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>Tick the groups to import.</source>
        <translation>가져올 그룹을 체크해 주십시오.</translation>
    </message>
    <message>
        <source>The frame rate changes from %1 to %2.</source>
        <translation>프레임 레이트가 바뀝니다: %1 → %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) with the same outputs will be switched off: %1</source>
        <translation>
            <numerusform>출력이 같은 그룹 %n개가 꺼집니다: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>움직이는 대상</translation>
    </message>
    <message>
        <source>&amp;Replace groups that move the same</source>
        <translation>같은 대상을 움직이는 그룹 대체(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Preview on the model</source>
        <translation>모델에서 미리보기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add beside them</source>
        <translation>별도로 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>제외</translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n missing parameter(s)</source>
        <translation>
            <numerusform>%1(없는 파라미터 %n개 제외)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) were matched by their names. Check them above.</source>
        <translation>
            <numerusform>파라미터 %n개를 이름으로 매핑했습니다. 위에서 확인해 주십시오.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is left out, as its parameters are not here</source>
        <translation>파라미터가 없어 제외</translation>
    </message>
    <message>
        <source>The file was tuned at %1. Its groups are refitted for %2, as closely as they can be.</source>
        <translation>이 파일은 %1에서 조정되었습니다. 그룹은 %2에서 최대한 비슷하게 움직이도록 재조정됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::InputsSection</name>
    <message>
        <source>Position X</source>
        <translation>위치 X</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Influence %</source>
        <translation>영향도 %</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>입력 추가</translation>
    </message>
    <message>
        <source>Nothing moves this pendulum yet. Add an input, or take some from the Library.</source>
        <translation>아직 이 진자를 움직이는 것이 없습니다. 입력을 추가하거나 라이브러리에서 골라 주십시오.</translation>
    </message>
</context>
<context>
    <name>furiko::Inspector</name>
    <message>
        <source>Pages of the group</source>
        <translation>그룹 페이지</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>느낌</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>연결도</translation>
    </message>
    <message>
        <source>Group commands</source>
        <translation>그룹 명령</translation>
    </message>
    <message>
        <source>Select a group to see it swing and tune it, or give a parameter physics from the Library.</source>
        <translation>그룹을 선택해 흔들림을 보며 튜닝하거나, 라이브러리에서 파라미터에 물리 연산을 추가해 주십시오.</translation>
    </message>
    <message>
        <source>Open the Library</source>
        <translation>라이브러리 열기</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 It neither plays nor exports.</source>
        <translation>%1 재생되지 않으며 내보내지도 않습니다.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message numerus="yes">
        <source>Edits apply to all %n selected groups</source>
        <translation>
            <numerusform>편집 내용은 선택한 그룹 %n개에 모두 적용됩니다</numerusform>
        </translation>
    </message>
    <message>
        <source>The check lists %1 more.</source>
        <translation>검사에 %1건이 더 있습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::KeyActions</name>
    <message>
        <source>Add &amp;Key</source>
        <translation>키 추가(&amp;K)</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>키 삭제(&amp;Y)</translation>
    </message>
    <message>
        <source>Mirror Key&amp;form</source>
        <translation>키폼 반전(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>어니언 스킨(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New Parameter…</source>
        <translation>새 파라미터(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Change Parameter…</source>
        <translation>파라미터 변경(&amp;C)…</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>파라미터 삭제</translation>
    </message>
</context>
<context>
    <name>furiko::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>녹화 중, %1초. 스테이지 위에서 마우스나 슬라이더를 움직이고, R을 눌러 멈추세요.</translation>
    </message>
    <message>
        <source>Choose a motion at the left, or make one with New Motion. Then drag the head or move a slider to set keys.</source>
        <translation>왼쪽에서 모션을 고르거나 새 모션으로 만드세요. 그런 다음 머리를 드래그하거나 슬라이더를 움직여 키를 만드세요.</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag an end of the bar, or drag with Shift, to set the work area. Ctrl and the wheel zoom.</source>
        <translation>드래그하여 스크럽합니다. 막대 끝을 드래그하거나 Shift를 누른 채 드래그하면 작업 영역을 정합니다. Ctrl과 휠로 확대합니다.</translation>
    </message>
    <message>
        <source>&amp;Edit the Event…</source>
        <translation>이벤트 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Event</source>
        <translation>이벤트 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
</context>
<context>
    <name>furiko::KnifeTool</name>
    <message>
        <source>Click a mesh to split it.</source>
        <translation>분할할 메시를 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag a line across the mesh to split it in two.</source>
        <translation>메시를 가로질러 선을 드래그하면 둘로 나뉩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryCard</name>
    <message>
        <source>no swing</source>
        <translation>흔들림 없음</translation>
    </message>
    <message>
        <source>%1 s · rest %2 s</source>
        <translation>%1초 · 안정 %2초</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryPanel</name>
    <message>
        <source>Search the Library</source>
        <translation>라이브러리 검색</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>적용할 내용</translation>
    </message>
    <message>
        <source>No entry matches the search.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Take all of it</source>
        <translation>모두 적용</translation>
    </message>
    <message>
        <source>Only the pendulum</source>
        <translation>진자만</translation>
    </message>
    <message>
        <source>Only the inputs</source>
        <translation>입력만</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>선택한 그룹에 적용됩니다</translation>
    </message>
    <message>
        <source>For a parameter without physics</source>
        <translation>물리 연산이 없는 파라미터에 적용</translation>
    </message>
    <message>
        <source>&amp;Save the Selected Group…</source>
        <translation>선택한 그룹 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Import Entries…</source>
        <translation>항목 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Share &amp;All of Mine as a File…</source>
        <translation>내 항목 모두 파일로 공유(&amp;A)…</translation>
    </message>
    <message>
        <source>My Entries</source>
        <translation>내 항목</translation>
    </message>
    <message>
        <source>For</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Recipes for several parameters</source>
        <translation>여러 파라미터용 레시피</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>내 항목</translation>
    </message>
    <message>
        <source>A pendulum alone</source>
        <translation>진자만</translation>
    </message>
    <message>
        <source>Inputs alone</source>
        <translation>입력만</translation>
    </message>
    <message>
        <source>Right-click to rename, share or delete it.</source>
        <translation>오른쪽 클릭으로 이름 변경, 공유, 삭제를 할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>그룹 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>A parameter without physics…</source>
        <translation>물리 연산이 없는 파라미터…</translation>
    </message>
    <message>
        <source>Point at an entry to try it, and click to take it. Each shows the time of one swing and the time to rest.</source>
        <translation>항목을 가리키면 미리 보고, 클릭하면 적용합니다. 각 항목은 한 번 흔들리는 시간과 멈추기까지의 시간을 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>furiko::LinkSection</name>
    <message>
        <source>Live link</source>
        <translation>라이브 연동</translation>
    </message>
    <message>
        <source>To the VTube Studio on this computer</source>
        <translation>이 컴퓨터의 VTube Studio와 연동</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>원본 복원</translation>
    </message>
    <message>
        <source>Put back the physics that VTube Studio had before Sync</source>
        <translation>VTube Studio의 물리 연산을 동기화 전으로 되돌립니다</translation>
    </message>
    <message>
        <source>Play the Take There</source>
        <translation>앱에서 테이크 재생</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s port</source>
        <translation>VTube Studio 포트</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>동기화</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Write each edit into VTube Studio&apos;s copy of the model, and reload it there</source>
        <translation>편집할 때마다 VTube Studio 쪽 모델에 기록하고 다시 불러옵니다</translation>
    </message>
    <message>
        <source>Link state</source>
        <translation>연동 상태</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>연결 해제</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>%1. Sync is now off.</source>
        <translation>%1. 동기화가 꺼졌습니다.</translation>
    </message>
    <message>
        <source>Play the chosen motion in VTube Studio, and lay its swing over Furiko&apos;s</source>
        <translation>선택한 모션을 VTube Studio에서 재생하고 그 흔들림을 Furiko의 것과 겹쳐 봅니다</translation>
    </message>
</context>
<context>
    <name>furiko::Log</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>지우기(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::MainWindow</name>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>물리 연산</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>리그</translation>
    </message>
    <message>
        <source>%1[*] – Furiko</source>
        <translation>%1[*] – Furiko</translation>
    </message>
    <message>
        <source>Furiko[*]</source>
        <translation>Furiko[*]</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The graphics card could not draw this model, so Furiko draws it without OpenGL. It looks the same.</source>
        <translation>그래픽 카드가 이 모델을 그리지 못해 OpenGL 없이 그립니다. 보이는 모습은 같습니다.</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>트래킹</translation>
    </message>
    <message>
        <source>The Group</source>
        <translation>그룹 설정</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 대상</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>피스</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>납품</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>환경 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>키보드 단축키(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>튜토리얼(&amp;T)</translation>
    </message>
    <message>
        <source>Take the T&amp;our</source>
        <translation>둘러보기(&amp;O)</translation>
    </message>
    <message>
        <source>Motions</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>애니메이션</translation>
    </message>
</context>
<context>
    <name>furiko::Manual</name>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
</context>
<context>
    <name>furiko::MappingList</name>
    <message>
        <source>Mappings</source>
        <translation>매핑</translation>
    </message>
    <message>
        <source>breathing</source>
        <translation>호흡</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>눈 깜빡임</translation>
    </message>
    <message>
        <source>no input</source>
        <translation>입력 없음</translation>
    </message>
</context>
<context>
    <name>furiko::MappingsSection</name>
    <message>
        <source>Mappings</source>
        <translation>매핑</translation>
    </message>
    <message>
        <source>Delete the mapping</source>
        <translation>매핑 삭제</translation>
    </message>
    <message>
        <source>Map another parameter</source>
        <translation>다른 파라미터 매핑</translation>
    </message>
    <message>
        <source>Tracking input</source>
        <translation>트래킹 입력</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>From</source>
        <translation>입력 범위</translation>
    </message>
    <message>
        <source>Input from</source>
        <translation>입력 하한</translation>
    </message>
    <message>
        <source>Input to</source>
        <translation>입력 상한</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>제한</translation>
    </message>
    <message>
        <source>Hold the input to its range</source>
        <translation>입력을 범위 안으로 제한</translation>
    </message>
    <message>
        <source>To</source>
        <translation>출력 범위</translation>
    </message>
    <message>
        <source>Output from</source>
        <translation>출력 하한</translation>
    </message>
    <message>
        <source>Output to</source>
        <translation>출력 상한</translation>
    </message>
    <message>
        <source>Hold the output to its range</source>
        <translation>출력을 범위 안으로 제한</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>스무딩</translation>
    </message>
    <message>
        <source>More is calmer, and lags more. It is approximate here.</source>
        <translation>클수록 차분해지고 지연도 늘어납니다. 여기서는 근사치입니다.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>눈 깜빡임</translation>
    </message>
    <message>
        <source>Blink by itself</source>
        <translation>자동 눈 깜빡임</translation>
    </message>
    <message>
        <source>Breathe</source>
        <translation>호흡</translation>
    </message>
    <message>
        <source>Breathe, in place of following the input</source>
        <translation>입력을 따르는 대신 자동 호흡</translation>
    </message>
</context>
<context>
    <name>furiko::MatchDialog</name>
    <message>
        <source>Choose what it should move like.</source>
        <translation>무엇처럼 움직일지 고르세요.</translation>
    </message>
    <message>
        <source>Match “%1”</source>
        <translation>“%1” 맞추기</translation>
    </message>
    <message>
        <source>What to match</source>
        <translation>맞출 대상</translation>
    </message>
    <message>
        <source>How close it is</source>
        <translation>가까운 정도</translation>
    </message>
    <message>
        <source>Its keys in the motion “%1”</source>
        <translation>“%1” 모션의 키</translation>
    </message>
    <message>
        <source>Another Model…</source>
        <translation>다른 모델…</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>맞추기</translation>
    </message>
    <message>
        <source>Match a Group of Another Model</source>
        <translation>다른 모델의 그룹에 맞추기</translation>
    </message>
    <message>
        <source>Models and physics (*.model3.json *.physics3.json *.furiko *.zip)</source>
        <translation>모델과 물리 연산 (*.model3.json *.physics3.json *.furiko *.zip)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>여는 중</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>맞추는 중…</translation>
    </message>
    <message>
        <source>It comes within %1% of that movement, and was %2% off.</source>
        <translation>그 움직임과의 차이가 %1%가 됩니다(원래 %2%).</translation>
    </message>
    <message>
        <source>It is %1% off that movement, and no change comes clearly closer.</source>
        <translation>그 움직임과 %1% 차이이며, 뚜렷이 더 가까워지는 변경이 없습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::MeshStrip</name>
    <message>
        <source>What moves this</source>
        <translation>이것을 움직이는 요소</translation>
    </message>
    <message>
        <source>Parameters of the mesh</source>
        <translation>아트메쉬의 파라미터</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>파라미터 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit Swing</source>
        <translation>흔들림 편집</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>흔들림 추가</translation>
    </message>
    <message>
        <source>No group moves it.</source>
        <translation>이것을 움직이는 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>구동</translation>
    </message>
    <message>
        <source>fed by</source>
        <translation>상류</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>그룹 더 보기</translation>
    </message>
</context>
<context>
    <name>furiko::MeshTool</name>
    <message>
        <source>Click to add a vertex, and drag one to slide it. Shift+click joins two, and Ctrl+click deletes a vertex or an edge.</source>
        <translation>클릭해 정점을 추가하고 드래그해 옮깁니다. Shift+클릭은 두 점을 잇고, Ctrl+클릭은 정점이나 변을 삭제합니다.</translation>
    </message>
    <message>
        <source>Click a mesh to edit its vertices.</source>
        <translation>정점을 편집할 메쉬를 클릭하세요.</translation>
    </message>
</context>
<context>
    <name>furiko::ModelView</name>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>&amp;Fit the Model</source>
        <translation>모델 전체 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>Outline &amp;What the Group Moves</source>
        <translation>그룹이 움직이는 부분의 윤곽 표시(&amp;W)</translation>
    </message>
    <message>
        <source>Draw with Open&amp;GL</source>
        <translation>OpenGL로 그리기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>배경(&amp;B)</translation>
    </message>
    <message>
        <source>This machine has no OpenGL that Furiko can use.</source>
        <translation>이 컴퓨터에는 Furiko가 사용할 수 있는 OpenGL이 없습니다.</translation>
    </message>
    <message>
        <source>The model is drawn without it, and looks the same.</source>
        <translation>모델은 OpenGL 없이 그려지며 보이는 모습은 같습니다.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chequerboard</source>
        <translation>체크무늬(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>흰색(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>검은색(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Green Screen</source>
        <translation>그린 스크린(&amp;G)</translation>
    </message>
    <message>
        <source>Wi&amp;ring of the Whole Rig</source>
        <translation>리그 전체 연결도(&amp;R)</translation>
    </message>
    <message>
        <source>Frame the &amp;Selection</source>
        <translation>선택 대상에 화면 맞추기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide All Panels</source>
        <translation>모든 패널 숨기기(&amp;H)</translation>
    </message>
</context>
<context>
    <name>furiko::ModelWatcher</name>
    <message>
        <source>%1. Furiko shows the model as it was.</source>
        <translation>%1. Furiko는 이전 모델을 보여 줍니다.</translation>
    </message>
    <message>
        <source>The model&apos;s files have changed where you have edits. It cannot be exported until you choose.</source>
        <translation>편집한 곳이 모델 파일에서도 바뀌었습니다. 선택하기 전에는 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Reloaded the model</source>
        <translation>모델을 다시 불러왔습니다</translation>
    </message>
</context>
<context>
    <name>furiko::MotionPicker</name>
    <message>
        <source>Motion</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>What moves the model. A test motion is also what the response curve shows.</source>
        <translation>모델을 움직이는 요소입니다. 테스트 모션은 응답 커브에도 쓰입니다.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>테이크</translation>
    </message>
    <message>
        <source>Test motions</source>
        <translation>테스트 모션</translation>
    </message>
    <message>
        <source>The model&apos;s motions</source>
        <translation>모델의 모션</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>라이브</translation>
    </message>
</context>
<context>
    <name>furiko::NumberField</name>
    <message>
        <source>The mean of values that differ</source>
        <translation>서로 다른 값의 평균입니다</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” 값은 숫자가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ObjectSection</name>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 대상</translation>
    </message>
    <message>
        <source>In deformer</source>
        <translation>디포머</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>파츠</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Masked by</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>그리기 순서</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Show Outside the Mask</source>
        <translation>마스크 바깥쪽 표시</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>블렌드 모드</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>더하기(호환)</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>곱하기(호환)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>Add (glow)</source>
        <translation>더하기(발광)</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>어둡게 하기</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>곱하기</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>색상 번</translation>
    </message>
    <message>
        <source>Linear burn</source>
        <translation>선형 번</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>밝게 하기</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>스크린</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>색상 닷지</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>소프트 라이트</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>하드 라이트</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>선형 라이트</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>%1, for Core 6</source>
        <translation>%1(Core 6용)</translation>
    </message>
    <message>
        <source>Bézier grid</source>
        <translation>베지어 분할</translation>
    </message>
    <message>
        <source>Set in all keyforms</source>
        <translation>모든 키폼에 적용</translation>
    </message>
    <message>
        <source>Otherwise the draw order, the opacity and the colours are set in the keyform nearest to the sliders</source>
        <translation>끄면 그리기 순서, 불투명도, 색은 슬라이더에 가장 가까운 키폼에 적용됩니다</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>가로 분할 수</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>세로 분할 수</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>분할 수</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Select an object in the tree, or click the model.</source>
        <translation>트리에서 오브젝트를 선택하거나 모델을 클릭하세요.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
</context>
<context>
    <name>furiko::Opener</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>데모</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 열기 완료</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>물리 연산 가져오기</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n group(s) from %1</source>
        <translation>
            <numerusform>%1에서 그룹 %n개를 가져왔습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>모델 지정</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism 모델 (*model3.json)</translation>
    </message>
    <message>
        <source>Furiko did not close properly. Unsaved work on %1 was kept, from %2.</source>
        <translation>Furiko가 정상적으로 종료되지 않았습니다. %1의 저장하지 않은 작업(%2 기준)이 남아 있습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Restored unsaved work on %1</source>
        <translation>%1의 저장하지 않은 작업을 복원했습니다</translation>
    </message>
    <message>
        <source>Keep the Modes, for Core 6</source>
        <translation>모드 유지(Core 6용)</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>물리 연산, 모델, 프로젝트 (*physics3.json *model3.json *.zip *.furiko *.cmo3);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Another program has overwritten your tuning in this model.</source>
        <translation>다른 프로그램이 이 모델의 조정을 덮어썼습니다.</translation>
    </message>
    <message>
        <source>Write It Again</source>
        <translation>다시 쓰기</translation>
    </message>
    <message>
        <source>Forget It</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Open the Export Instead</source>
        <translation>대신 내보낸 모델 열기</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor 프로젝트 (*.cmo3)</translation>
    </message>
    <message>
        <source>Physics, models, art and projects (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;All files (*)</source>
        <translation>물리, 모델, 그림, 프로젝트 (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>furiko::OutputRow</name>
    <message>
        <source>Show the range fan</source>
        <translation>가동 범위를 부채꼴로 표시</translation>
    </message>
    <message>
        <source>Remove output</source>
        <translation>출력 삭제</translation>
    </message>
    <message>
        <source>A translation output always gives 0.</source>
        <translation>위치 출력은 항상 0입니다.</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>각도로 변경</translation>
    </message>
    <message>
        <source>max %1%</source>
        <translation>최대 %1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>furiko::OutputsSection</name>
    <message>
        <source>Outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>This pendulum moves nothing yet. Add the parameter that it should swing.</source>
        <translation>이 진자는 아직 아무것도 움직이지 않습니다. 흔들 파라미터를 추가해 주십시오.</translation>
    </message>
    <message>
        <source>Fit target in percent</source>
        <translation>맞출 목표값(퍼센트)</translation>
    </message>
    <message>
        <source>Keep ratios</source>
        <translation>비율 유지</translation>
    </message>
    <message>
        <source>Reset Max</source>
        <translation>최댓값 초기화</translation>
    </message>
    <message>
        <source>Add output</source>
        <translation>출력 추가</translation>
    </message>
    <message>
        <source>Forget how far the outputs have gone</source>
        <translation>기록된 출력의 최댓값을 초기화합니다</translation>
    </message>
    <message>
        <source>Fit Scale to Max</source>
        <translation>최댓값에 배율 맞추기</translation>
    </message>
    <message>
        <source>Sets the scales so that the farthest each output has gone is the target. If they have hardly moved yet, the test motion is used.</source>
        <translation>각 출력의 지금까지의 최댓값이 목표값이 되도록 배율을 설정합니다. 아직 거의 움직이지 않았다면 테스트 모션을 사용합니다.</translation>
    </message>
    <message>
        <source>Scale all outputs alike, so that the farthest meets the target</source>
        <translation>가장 큰 출력이 목표값이 되도록 모든 출력의 배율을 같은 비율로 조정합니다</translation>
    </message>
    <message>
        <source>Fitted to the test motion.</source>
        <translation>테스트 모션에 맞췄습니다.</translation>
    </message>
    <message>
        <source>Nothing to fit: the outputs are at the target already, or nothing moves them.</source>
        <translation>맞출 것이 없습니다. 출력이 이미 목표값이거나 출력을 움직이는 입력이 없습니다.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>목표값</translation>
    </message>
    <message>
        <source>Options of the fit</source>
        <translation>배율 맞춤 옵션</translation>
    </message>
</context>
<context>
    <name>furiko::OwnEntries</name>
    <message>
        <source>Overwrite the entry “%1”?</source>
        <translation>“%1” 항목을 덮어쓰시겠습니까?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>이 작업은 실행 취소할 수 없습니다.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>작업에 실패했습니다.</translation>
    </message>
    <message>
        <source>Save in the Library</source>
        <translation>라이브러리에 저장</translation>
    </message>
    <message>
        <source>Saved “%1” in the Library</source>
        <translation>“%1” 항목을 라이브러리에 저장했습니다</translation>
    </message>
    <message>
        <source>&amp;Overwrite with the Selected Group</source>
        <translation>선택한 그룹으로 덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>이름 변경(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>항목 이름 변경</translation>
    </message>
    <message>
        <source>&amp;Share as a File…</source>
        <translation>파일로 공유(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the entry “%1”?</source>
        <translation>“%1” 항목을 삭제하시겠습니까?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Import Entries</source>
        <translation>항목 가져오기</translation>
    </message>
    <message>
        <source>Furiko presets (*.json)</source>
        <translation>Furiko 프리셋 (*.json)</translation>
    </message>
    <message>
        <source>New in the Library: %1</source>
        <translation>라이브러리에 추가됨: %1개</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>파일로 공유</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보내기 완료</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterButton</name>
    <message>
        <source>The model has no parameter %1.</source>
        <translation>모델에 %1 파라미터가 없습니다.</translation>
    </message>
    <message>
        <source>Parameter: %1</source>
        <translation>파라미터: %1</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterChecklist</name>
    <message>
        <source>Tick These</source>
        <translation>모두 체크</translation>
    </message>
    <message>
        <source>Ticks all that the search has found. Enter does the same.</source>
        <translation>검색된 항목을 모두 체크합니다. Enter를 눌러도 됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDelegate</name>
    <message>
        <source>±%1 guessed</source>
        <translation>±%1 추정</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDialog</name>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Parameter Range</source>
        <translation>파라미터 범위</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Enter the range that it has in the model, so that the preview swings as the model will.</source>
        <translation>미리보기가 실제 모델처럼 흔들리도록 모델에서의 범위를 입력해 주십시오.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterPicker</name>
    <message>
        <source>Search, or type a new id</source>
        <translation>검색 또는 새 ID 입력</translation>
    </message>
    <message>
        <source>Search parameters</source>
        <translation>파라미터 검색</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>driven by %1</source>
        <translation>%1에서 구동</translation>
    </message>
    <message>
        <source>used by this group</source>
        <translation>이 그룹에서 사용 중</translation>
    </message>
    <message>
        <source>new parameter</source>
        <translation>새 파라미터</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersModel</name>
    <message>
        <source>Driven by %1</source>
        <translation>%1에서 구동</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>파라미터 검색</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersView</name>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Reset to &amp;Default</source>
        <translation>기본값으로 초기화(&amp;D)</translation>
    </message>
    <message>
        <source>Select the &amp;Group That Drives It</source>
        <translation>구동하는 그룹 선택(&amp;G)</translation>
    </message>
    <message>
        <source>Edit &amp;Range…</source>
        <translation>범위 편집(&amp;R)…</translation>
    </message>
    <message>
        <source>No parameter matches the search.</source>
        <translation>일치하는 파라미터가 없습니다.</translation>
    </message>
    <message>
        <source>Parameters appear here when a model is open or a group uses them.</source>
        <translation>모델을 열거나 그룹에서 파라미터를 사용하면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Give It &amp;Physics from the Library</source>
        <translation>라이브러리에서 물리 연산 추가(&amp;P)</translation>
    </message>
</context>
<context>
    <name>furiko::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
</context>
<context>
    <name>furiko::PathOverlay</name>
    <message>
        <source>The keyforms allow no wider swing. Make them wider to go farther.</source>
        <translation>키폼이 더 넓은 흔들림을 허용하지 않습니다. 더 흔들려면 키폼을 넓히세요.</translation>
    </message>
    <message>
        <source>The pendulum cannot go all the way there; this is the nearest.</source>
        <translation>진자가 거기까지 갈 수 없습니다. 이것이 가장 가까운 결과입니다.</translation>
    </message>
    <message>
        <source>Drag this dot along the path to make the swing quicker or slower.</source>
        <translation>이 점을 궤적을 따라 끌면 흔들림이 빨라지거나 느려집니다.</translation>
    </message>
    <message>
        <source>Drag this later peak to set how fast the swing dies down.</source>
        <translation>이 뒤쪽 정점을 끌어 흔들림이 잦아드는 속도를 정합니다.</translation>
    </message>
    <message>
        <source>Drag this end to set how far it swings.</source>
        <translation>이 끝을 끌어 흔들리는 폭을 정합니다.</translation>
    </message>
    <message>
        <source>Drag a handle to shape the swing, or grab the lock and flick it.</source>
        <translation>핸들을 끌어 흔들림을 다듬거나, 가닥을 잡고 튕겨 보세요.</translation>
    </message>
    <message>
        <source>%1 px · %2° · %3% of the keyforms&apos; %4 px</source>
        <translation>%1 px · %2° · 키폼 %4 px의 %3%</translation>
    </message>
    <message>
        <source>Show the Swing&apos;s &amp;Path</source>
        <translation>흔들림 궤적 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Variati&amp;ons</source>
        <translation>베리에이션(&amp;O)</translation>
    </message>
    <message>
        <source>Matc&amp;h…</source>
        <translation>맞추기(&amp;H)…</translation>
    </message>
    <message>
        <source>Suggest &amp;Physics…</source>
        <translation>물리 연산 제안(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Mark Regions</source>
        <translation>영역 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the &amp;Eyes and the Face</source>
        <translation>눈과 얼굴 표시(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove All Regions</source>
        <translation>모든 영역 제거(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Out</source>
        <translation>가림 방지(&amp;K)</translation>
    </message>
</context>
<context>
    <name>furiko::PathTool</name>
    <message>
        <source>Click a mesh to bend it along a path.</source>
        <translation>패스를 따라 구부릴 메시를 클릭하세요.</translation>
    </message>
    <message>
        <source>Click along the lash or the lip to lay a path.</source>
        <translation>속눈썹이나 입술을 따라 클릭해 패스를 놓으세요.</translation>
    </message>
    <message>
        <source>Drag a handle to bend the selection. A click adds a handle, and Ctrl+click removes one.</source>
        <translation>핸들을 드래그하면 선택 항목이 구부러집니다. 클릭으로 추가하고 Ctrl+클릭으로 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumCanvas</name>
    <message>
        <source>Pendulum</source>
        <translation>진자</translation>
    </message>
    <message>
        <source>Left and right pull the model. Up and down select a segment.</source>
        <translation>좌우 키로 모델을 당기고, 상하 키로 단을 선택합니다.</translation>
    </message>
    <message>
        <source>Pull %1%</source>
        <translation>당기기 %1%</translation>
    </message>
    <message>
        <source>Drag sideways to pull</source>
        <translation>좌우로 드래그해 당기기</translation>
    </message>
    <message>
        <source>Physics is off</source>
        <translation>물리 연산이 꺼져 있습니다</translation>
    </message>
    <message>
        <source>Segment %1 · length %2</source>
        <translation>%1단 · 길이 %2</translation>
    </message>
    <message>
        <source>Scale %1 · end at %2°</source>
        <translation>배율 %1 · %2°에서 끝에 도달</translation>
    </message>
    <message>
        <source>%1 · pendulum no. %2</source>
        <translation>%1 · 진자 No %2</translation>
    </message>
    <message>
        <source>%1 · no. %2 · %3</source>
        <translation>%1 · No %2 · %3</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumRack</name>
    <message>
        <source>All pendulums</source>
        <translation>모든 진자</translation>
    </message>
    <message>
        <source>Nothing is swinging yet. Add a group, or drop a physics3.json here.</source>
        <translation>아직 흔들리는 것이 없습니다. 그룹을 추가하거나 physics3.json을 여기에 놓으세요.</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumSection</name>
    <message>
        <source>Segment to edit</source>
        <translation>편집할 단</translation>
    </message>
    <message>
        <source>Move the segment up</source>
        <translation>단을 위로 이동</translation>
    </message>
    <message>
        <source>Move the segment down</source>
        <translation>단을 아래로 이동</translation>
    </message>
    <message>
        <source>Add a segment</source>
        <translation>단 추가</translation>
    </message>
    <message>
        <source>Delete the selected or last segment</source>
        <translation>선택한 단 또는 마지막 단 삭제</translation>
    </message>
    <message>
        <source>All segments</source>
        <translation>모든 단</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>%1단</translation>
    </message>
    <message>
        <source>All segments (%1)</source>
        <translation>모든 단(%1)</translation>
    </message>
</context>
<context>
    <name>furiko::PlayOverlay</name>
    <message>
        <source>Click the model to find what moves it, or drag to pull it.</source>
        <translation>모델을 클릭해 무엇이 움직이는지 찾거나, 드래그해 당겨 보십시오.</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackActions</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>일시 정지(&amp;U)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>1프레임 진행(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>물리 연산(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Idle Motion</source>
        <translation>대기 모션(&amp;I)</translation>
    </message>
    <message>
        <source>Follow the &amp;Mouse</source>
        <translation>마우스 따라가기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Still the Pendulums</source>
        <translation>진자 멈추기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset Pose</source>
        <translation>포즈 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>재생 속도(&amp;D)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>슬로 모션</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>재생(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackBanner</name>
    <message>
        <source>This model has settings for VTube Studio.</source>
        <translation>이 모델에는 VTube Studio 설정이 있습니다.</translation>
    </message>
    <message>
        <source>%1 The preview is approximate.</source>
        <translation>%1 미리보기는 근사치입니다.</translation>
    </message>
    <message>
        <source>No frame rate: the swing varies with the display.</source>
        <translation>프레임 레이트 미설정: 디스플레이에 따라 흔들림이 달라집니다.</translation>
    </message>
    <message>
        <source>Set 60</source>
        <translation>60으로 설정</translation>
    </message>
    <message>
        <source>Play It So</source>
        <translation>해당 설정으로 재생</translation>
    </message>
    <message>
        <source>Retime to %1</source>
        <translation>%1에 맞게 재조정</translation>
    </message>
    <message>
        <source>Keep This Swing</source>
        <translation>이 흔들림 유지</translation>
    </message>
    <message>
        <source>Fold into Groups</source>
        <translation>그룹에 반영</translation>
    </message>
</context>
<context>
    <name>furiko::PointTool</name>
    <message>
        <source>Click the model to select a mesh, and again for the one behind. Shift adds.</source>
        <translation>모델을 클릭해 메쉬를 선택하고, 다시 클릭하면 뒤의 것을 선택합니다. Shift로 추가합니다.</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>선택한 것이 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Select a mesh or a deformer that is shown, to shape it.</source>
        <translation>변형하려면 표시 중인 메쉬나 디포머를 선택하세요.</translation>
    </message>
    <message>
        <source>A drag changes the shape at rest, because the keys of %1 are on “%2”. Press U to select that.</source>
        <translation>%1의 키가 “%2”에 있어 드래그하면 기본 모양이 바뀝니다. U를 눌러 그쪽을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>furiko::PosePad</name>
    <message>
        <source>Pad for two parameters</source>
        <translation>두 파라미터용 패드</translation>
    </message>
    <message>
        <source>Choose a parameter that has an X and a Y to move both here.</source>
        <translation>X와 Y가 있는 파라미터를 선택하면 여기서 둘을 함께 움직일 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정 사용</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>선택되지 않았습니다.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>The picture is the same either way. OpenGL is quicker with a graphics card.</source>
        <translation>어느 쪽이든 화면은 같습니다. 그래픽 카드가 있으면 OpenGL이 더 빠릅니다.</translation>
    </message>
    <message>
        <source>With the library from Live2D&apos;s SDK, the check also tries each model in it.</source>
        <translation>Live2D SDK의 라이브러리를 지정하면 검사할 때 각 모델을 그 라이브러리에서도 시험합니다.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>에이전트</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>에이전트를 허용하는 동안에는 이 사용자의 프로그램이 “furiko-cli mcp --attach” 명령으로 열린 문서를 읽고 변경할 수 있습니다</translation>
    </message>
</context>
<context>
    <name>furiko::RecipeDialog</name>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Milliseconds late</source>
        <translation>지연(밀리초)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>From a R&amp;ecipe</source>
        <translation>레시피로 만들기(&amp;E)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>furiko::Recovery</name>
    <message>
        <source>Unsaved work cannot be kept for recovery: %1</source>
        <translation>저장하지 않은 작업을 복원용으로 보관할 수 없습니다: %1</translation>
    </message>
</context>
<context>
    <name>furiko::RegionOverlay</name>
    <message>
        <source>Drag the region to move it, or press Delete to remove it.</source>
        <translation>영역을 끌어 옮기거나 Delete를 눌러 제거하세요.</translation>
    </message>
    <message>
        <source>Drag over what no swing should cover. Press Esc when you are done.</source>
        <translation>흔들림이 가리면 안 되는 곳을 끌어서 표시하세요. 끝나면 Esc를 누르세요.</translation>
    </message>
</context>
<context>
    <name>furiko::ResponsePlot</name>
    <message>
        <source>Response curve</source>
        <translation>응답 커브</translation>
    </message>
    <message>
        <source>A curve appears here for each output.</source>
        <translation>출력별 커브가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>This motion does not move the group&apos;s inputs.</source>
        <translation>이 모션은 그룹의 입력을 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>magnified: ±%1%</source>
        <translation>확대: ±%1%</translation>
    </message>
    <message>
        <source>%1 s · %2 %3 · peak %4%</source>
        <translation>%1초 · %2 %3 · 피크 %4%</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>정지</translation>
    </message>
</context>
<context>
    <name>furiko::ResponseSection</name>
    <message>
        <source>Response to %1</source>
        <translation>%1에 대한 응답</translation>
    </message>
    <message>
        <source>%1 · thin line: %2</source>
        <translation>%1 · 가는 선: %2</translation>
    </message>
</context>
<context>
    <name>furiko::RigActions</name>
    <message>
        <source>&amp;Edit Shapes</source>
        <translation>형태 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Sim&amp;ulate Live</source>
        <translation>라이브 시뮬레이션(&amp;U)</translation>
    </message>
    <message>
        <source>Add &amp;Warp Deformer</source>
        <translation>워프 디포머 추가(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Rotation Deformer</source>
        <translation>회전 디포머 추가(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;Swing</source>
        <translation>흔들림 추가(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Its S&amp;wing</source>
        <translation>해당 흔들림 편집(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Tail Skeleton</source>
        <translation>꼬리 스켈레톤 추가(&amp;T)</translation>
    </message>
    <message>
        <source>Add W&amp;ing Skeleton</source>
        <translation>날개 스켈레톤 추가(&amp;I)</translation>
    </message>
    <message>
        <source>Turn Swing into &amp;Plain Keyforms</source>
        <translation>흔들림을 일반 키폼으로 변환(&amp;P)</translation>
    </message>
    <message>
        <source>Remo&amp;ve Swing</source>
        <translation>흔들림 삭제(&amp;V)</translation>
    </message>
    <message>
        <source>Remove S&amp;keleton</source>
        <translation>스켈레톤 삭제(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation>오브젝트 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Edit &amp;Swing</source>
        <translation>흔들림 편집(&amp;S)</translation>
    </message>
    <message>
        <source>Find &amp;Object</source>
        <translation>오브젝트 검색(&amp;O)</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>오브젝트 이름 변경</translation>
    </message>
    <message>
        <source>Show or &amp;Hide</source>
        <translation>표시/숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>잠금/잠금 해제</translation>
    </message>
    <message>
        <source>&amp;Bake All Simulations</source>
        <translation>모든 시뮬레이션 베이크(&amp;B)</translation>
    </message>
    <message>
        <source>Add &amp;Arm Skeleton</source>
        <translation>팔 스켈레톤 추가(&amp;A)</translation>
    </message>
</context>
<context>
    <name>furiko::RigPanel</name>
    <message>
        <source>List by</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>파츠</translation>
    </message>
    <message>
        <source>Deformers</source>
        <translation>디포머</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>오브젝트 검색</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a swing, skeleton or deformer</source>
        <translation>흔들림·스켈레톤·디포머 추가</translation>
    </message>
    <message>
        <source>Rig commands</source>
        <translation>리그 명령</translation>
    </message>
    <message>
        <source>Open layered art or a model to rig it.</source>
        <translation>리깅하려면 레이어 원화나 모델을 열어 주십시오.</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>영향 반경</translation>
    </message>
    <message>
        <source>A drag takes along the points within this many pixels of the art</source>
        <translation>드래그하면 원화에서 이 픽셀 수 안에 있는 점도 함께 움직입니다</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
</context>
<context>
    <name>furiko::RigTree</name>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
</context>
<context>
    <name>furiko::RoleTool</name>
    <message>
        <source>These are the roles that the rig is built on. Click a label or a layer to correct one, and press Enter when all are right.</source>
        <translation>리깅은 이 역할들을 바탕으로 만들어집니다. 라벨이나 레이어를 클릭해 고치고, 모두 맞으면 Enter를 누르세요.</translation>
    </message>
</context>
<context>
    <name>furiko::Saver</name>
    <message>
        <source>Save Project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>Furiko projects (*.furiko)</source>
        <translation>Furiko 프로젝트 (*.furiko)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보내기 완료</translation>
    </message>
    <message>
        <source>%1 now names %2</source>
        <translation>이제 %1에 %2 파일이 지정되었습니다</translation>
    </message>
    <message>
        <source>%1 cannot be written, and is as it was.</source>
        <translation>%1에 쓸 수 없습니다. 파일은 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Keep your changes to %1?</source>
        <translation>%1의 변경 사항을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>검사 표시</translation>
    </message>
    <message>
        <source>Waiting for the work that is under way…</source>
        <translation>진행 중인 작업을 기다리는 중…</translation>
    </message>
    <message>
        <source>The model&apos;s files cannot be read.</source>
        <translation>모델 파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Not saved: %1.</source>
        <translation>저장되지 않음: %1.</translation>
    </message>
    <message>
        <source>An export would not keep %1, so save a project.</source>
        <translation>내보내기로는 %1이(가) 유지되지 않으므로 프로젝트를 저장해 주십시오.</translation>
    </message>
</context>
<context>
    <name>furiko::Section</name>
    <message>
        <source>Unfolded</source>
        <translation>펼쳐짐</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>접힘</translation>
    </message>
</context>
<context>
    <name>furiko::Session</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소: %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행: %1(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>취소됨: %1</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeActions</name>
    <message>
        <source>Tool</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Select and Drag</source>
        <translation>선택 및 드래그</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>올가미</translation>
    </message>
    <message>
        <source>Push Brush</source>
        <translation>변형 브러시</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>다듬기 브러시</translation>
    </message>
    <message>
        <source>Edit Vertices</source>
        <translation>정점 편집</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>More on Keyforms</source>
        <translation>그 밖의 키폼 명령</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>키폼 복사</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>키폼 붙여넣기</translation>
    </message>
    <message>
        <source>Blend Halfway to the Copied Keyform</source>
        <translation>복사한 키폼 쪽으로 절반 블렌드</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>네 모서리 형태 자동 생성</translation>
    </message>
    <message>
        <source>Add Blend Shape Key</source>
        <translation>블렌드 셰이프 키 추가</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>오브젝트 복제</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>복제 후 반전</translation>
    </message>
    <message>
        <source>Glue the Two Meshes</source>
        <translation>두 메쉬를 글루로 붙이기</translation>
    </message>
    <message>
        <source>The Selection onto Its Twins</source>
        <translation>선택한 것을 짝으로</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Left to Right</source>
        <translation>캐릭터의 왼쪽에서 오른쪽으로 모두</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Right to Left</source>
        <translation>캐릭터의 오른쪽에서 왼쪽으로 모두</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>반대쪽으로 반전 복사</translation>
    </message>
    <message>
        <source>Remesh the Selection</source>
        <translation>선택한 메쉬 재생성</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>낮음</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>높음</translation>
    </message>
    <message>
        <source>Very Fine</source>
        <translation>매우 높음</translation>
    </message>
    <message>
        <source>The Selection</source>
        <translation>선택한 오브젝트</translation>
    </message>
    <message>
        <source>Deform Path</source>
        <translation>변형 패스</translation>
    </message>
    <message>
        <source>Split along a Line</source>
        <translation>선을 따라 분할</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>본</translation>
    </message>
    <message>
        <source>Edit at All Keys of the Parameter</source>
        <translation>파라미터의 모든 키에서 편집</translation>
    </message>
    <message>
        <source>Split into Islands</source>
        <translation>조각별로 분할</translation>
    </message>
    <message>
        <source>Select the Deformer Around It</source>
        <translation>상위 디포머 선택</translation>
    </message>
    <message>
        <source>The First Selected onto the Second</source>
        <translation>첫 번째 선택을 두 번째로</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeTool</name>
    <message>
        <source>Drag the joints, or the points.</source>
        <translation>관절이나 정점을 드래그합니다.</translation>
    </message>
    <message>
        <source>Drag points, or a box around several. A drag edits the nearest keyform.</source>
        <translation>정점을 드래그하거나 사각형으로 여러 개를 선택합니다. 드래그하면 가장 가까운 키폼이 편집됩니다.</translation>
    </message>
    <message>
        <source>Draw a line around meshes to select them.</source>
        <translation>메쉬를 선으로 둘러싸 선택합니다.</translation>
    </message>
    <message>
        <source>Drag the box to move the points, its corners to scale them, and its knob to turn them.</source>
        <translation>상자를 드래그하면 이동, 모서리는 크기 조절, 손잡이는 회전입니다.</translation>
    </message>
    <message>
        <source>Drag the centre to move it and the arm to turn it. With Ctrl the centre moves alone, and the arm scales.</source>
        <translation>중심을 드래그하면 이동, 핸들은 회전입니다. Ctrl을 누르면 중심만 움직이고 핸들은 크기를 조절합니다.</translation>
    </message>
    <message>
        <source>Draw a line around points to choose them.</source>
        <translation>점을 선으로 둘러싸 선택합니다.</translation>
    </message>
    <message>
        <source>A drag edits the keyforms at all keys of the selected parameter.</source>
        <translation>드래그하면 선택한 파라미터의 모든 키에서 키폼이 편집됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::ShortcutPage</name>
    <message>
        <source>Search commands or keys</source>
        <translation>명령 또는 키 검색</translation>
    </message>
    <message>
        <source>No Shortcut</source>
        <translation>단축키 없음</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Works in</source>
        <translation>적용 위치</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>물리 연산</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>리그</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>새 단축키</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 키는 “%2”의 단축키입니다.</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>이 명령에 할당</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>애니메이션</translation>
    </message>
</context>
<context>
    <name>furiko::SimulationTool</name>
    <message>
        <source>Drag over the piece to paint. Shift paints the opposite, and Esc puts the brush away.</source>
        <translation>피스 위를 드래그해 칠합니다. Shift는 반대로 칠하고, Esc는 브러시를 종료합니다.</translation>
    </message>
    <message>
        <source>Click the meshes to simulate (Shift adds), and press Add in the panel.</source>
        <translation>시뮬레이션할 아트메쉬를 클릭하고(Shift로 추가 선택) 패널에서 “추가”를 눌러 주십시오.</translation>
    </message>
    <message>
        <source>Drag to shake the model, or drag a collider. A click selects a mesh.</source>
        <translation>드래그해 모델을 흔들거나 콜라이더를 옮깁니다. 클릭하면 아트메쉬를 선택합니다.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>베이크 결과</translation>
    </message>
</context>
<context>
    <name>furiko::Simulator</name>
    <message>
        <source>Open layered art or a model to simulate its hair and cloth.</source>
        <translation>머리카락과 천을 시뮬레이션하려면 레이어 원화나 모델을 열어 주십시오.</translation>
    </message>
    <message>
        <source>A piece&apos;s material, its pins and its bake appear here.</source>
        <translation>피스의 재질, 핀, 베이크 결과가 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::SoundPlayer</name>
    <message>
        <source>There is no sound device, so sounds are shown but not played.</source>
        <translation>사운드 장치가 없어 소리는 표시만 되고 재생되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>furiko::SourceSection</name>
    <message>
        <source>Face</source>
        <translation>얼굴</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>트래커</translation>
    </message>
    <message>
        <source>Tracker&apos;s port</source>
        <translation>트래커 포트</translation>
    </message>
    <message>
        <source>Set Neutral</source>
        <translation>정면 보정</translation>
    </message>
    <message>
        <source>Phone&apos;s address</source>
        <translation>스마트폰 주소</translation>
    </message>
    <message>
        <source>As the phone shows it, such as 192.168.1.20. Nothing is taken from any other address.</source>
        <translation>스마트폰에 표시되는 주소입니다(예: 192.168.1.20). 다른 주소에서는 수신하지 않습니다.</translation>
    </message>
    <message>
        <source>Start or stop tracking</source>
        <translation>트래킹 시작/정지</translation>
    </message>
    <message>
        <source>Tracking state</source>
        <translation>트래킹 상태</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>Look straight at the screen, and press this</source>
        <translation>화면을 똑바로 보고 눌러 주십시오</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>미러</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>좌우 바꾸기</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Flip the turn</source>
        <translation>좌우 회전 반전</translation>
    </message>
    <message>
        <source>Flip the nod</source>
        <translation>끄덕임 반전</translation>
    </message>
    <message>
        <source>Flip the tilt</source>
        <translation>기울임 반전</translation>
    </message>
    <message>
        <source>Type the phone&apos;s address first, such as 192.168.1.20.</source>
        <translation>먼저 스마트폰 주소를 입력해 주십시오(예: 192.168.1.20).</translation>
    </message>
    <message>
        <source>%1 packets a second</source>
        <translation>초당 %1패킷</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>연결 중…</translation>
    </message>
    <message>
        <source>Press Allow in VTube Studio.</source>
        <translation>VTube Studio에서 “허용”을 눌러 주십시오.</translation>
    </message>
    <message>
        <source>Waiting for a face on port %1…</source>
        <translation>%1 포트에서 얼굴 데이터 대기 중…</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>트래킹</translation>
    </message>
    <message>
        <source>Tracking, %1</source>
        <translation>트래킹 중, %1</translation>
    </message>
    <message>
        <source>The face is lost, %1</source>
        <translation>얼굴 놓침, %1</translation>
    </message>
    <message>
        <source>%1. Trying again…</source>
        <translation>%1. 다시 시도하는 중…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Off. Nothing listens until you press Start.</source>
        <translation>꺼져 있습니다. “시작”을 누르기 전에는 아무것도 수신하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 (%2 dropped)</source>
        <translation>%1(폐기 %2)</translation>
    </message>
</context>
<context>
    <name>furiko::Stage</name>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
</context>
<context>
    <name>furiko::SuggestDialog</name>
    <message>
        <source>Reading the rig…</source>
        <translation>리그를 읽는 중…</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>물리 연산 제안</translation>
    </message>
    <message>
        <source>Proposed groups</source>
        <translation>제안된 그룹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Swings like</source>
        <translation>흔들림 유형</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>움직이는 것</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No parameter that is still free looks like a swing. You can give any parameter physics from the Library.</source>
        <translation>아직 쓰이지 않은 파라미터 중에 흔들림으로 보이는 것이 없습니다. 라이브러리에서 어떤 파라미터에든 물리 연산을 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>The model is playing these groups. Point at one to see what it moves, and untick any that you do not want.</source>
        <translation>모델이 이 그룹들로 움직이고 있습니다. 가리키면 움직이는 부분이 보입니다. 원하지 않는 것은 체크를 해제하세요.</translation>
    </message>
</context>
<context>
    <name>furiko::SwingCard</name>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>고정 위치</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>단 수</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>머리카락</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>액세서리</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>천</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>좌우</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>상하</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>상하좌우</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>가로 폭</translation>
    </message>
    <message>
        <source>How far the tip goes sideways, as a share of the length</source>
        <translation>끝이 좌우로 움직이는 양(길이에 대한 비율)</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>세로 폭</translation>
    </message>
    <message>
        <source>How far the tip goes up and down, as a share of the length</source>
        <translation>끝이 상하로 움직이는 양(길이에 대한 비율)</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>부드러움</translation>
    </message>
    <message>
        <source>The softer, the nearer the tip it bends</source>
        <translation>부드러울수록 끝에 가까운 곳에서 휩니다</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>평행도</translation>
    </message>
    <message>
        <source>At 1 the hem stays level, and at 0 it turns with the bend</source>
        <translation>1이면 밑단이 수평을 유지하고, 0이면 휘는 방향을 따라 기웁니다</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Swing: %1</source>
        <translation>흔들림: %1</translation>
    </message>
</context>
<context>
    <name>furiko::SwingTool</name>
    <message>
        <source>Softness</source>
        <translation>부드러움</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>가로 폭</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>세로 폭</translation>
    </message>
    <message>
        <source>Drag the handles. Enter applies the swing, and Esc discards it.</source>
        <translation>핸들을 드래그합니다. Enter는 흔들림을 적용하고, Esc는 버립니다.</translation>
    </message>
</context>
<context>
    <name>furiko::TakeActions</name>
    <message>
        <source>&amp;Record</source>
        <translation>녹화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import motion3.json or CSV…</source>
        <translation>motion3.json 또는 CSV 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keep in the Project</source>
        <translation>프로젝트에 보관(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>이름 변경(&amp;N)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>CSV로 내보내기(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation>라이브로 돌아가기(&amp;L)</translation>
    </message>
    <message>
        <source>Cubism motions (*.motion3.json)</source>
        <translation>Cubism 모션 (*.motion3.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>녹화 정지(&amp;R)</translation>
    </message>
    <message>
        <source>The take cannot be added.</source>
        <translation>테이크를 추가할 수 없습니다.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>테이크 %1</translation>
    </message>
    <message>
        <source>Nothing moved, so no take was made.</source>
        <translation>아무것도 움직이지 않아 테이크를 만들지 않았습니다.</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>테이크 가져오기</translation>
    </message>
    <message>
        <source>Motions and tables (*motion3.json *.csv *.tsv);;All files (*)</source>
        <translation>모션과 표 데이터 (*motion3.json *.csv *.tsv);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be imported.</source>
        <translation>%1 파일을 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>테이크 내보내기</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보내기 완료</translation>
    </message>
    <message>
        <source>Export the Face, for Other Models…</source>
        <translation>다른 모델용으로 얼굴 내보내기…</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>얼굴 %1</translation>
    </message>
    <message>
        <source>Apply or discard the swing before you record.</source>
        <translation>녹화하기 전에 흔들림을 적용하거나 버리세요.</translation>
    </message>
    <message>
        <source>Record &amp;over the Selected Rows</source>
        <translation>선택한 행에 덮어 녹화(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete the Motion</source>
        <translation>모션 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Export as &amp;motion3.json, with Physics…</source>
        <translation>물리를 포함해 motion3.json으로 내보내기(&amp;M)…</translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation>동영상 내보내기(&amp;V)…</translation>
    </message>
    <message>
        <source>Rename Motion</source>
        <translation>모션 이름 바꾸기</translation>
    </message>
</context>
<context>
    <name>furiko::TargetBar</name>
    <message>
        <source>Target</source>
        <translation>납품 대상</translation>
    </message>
    <message>
        <source>Cubism Core</source>
        <translation>Cubism Core</translation>
    </message>
    <message>
        <source>Any target</source>
        <translation>대상 지정 안 함</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>웹</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>네이티브</translation>
    </message>
    <message>
        <source>Where the model is going. A fault that matters there becomes an error.</source>
        <translation>모델을 납품할 곳입니다. 그곳에서 문제가 되는 결함은 오류로 표시됩니다.</translation>
    </message>
    <message>
        <source>Core 5, assumed</source>
        <translation>Core 5(가정)</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>The oldest Cubism Core that must load the model</source>
        <translation>모델을 불러올 수 있어야 하는 가장 오래된 Cubism Core</translation>
    </message>
</context>
<context>
    <name>furiko::TaskStrip</name>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>furiko::TextureLoader</name>
    <message>
        <source>Loading the textures…</source>
        <translation>텍스처 불러오는 중…</translation>
    </message>
    <message>
        <source>The model is shown without its textures until it is opened again.</source>
        <translation>다시 열 때까지 모델은 텍스처 없이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2초</translation>
    </message>
    <message>
        <source>Recording your face, %1 s. Press R to stop.</source>
        <translation>얼굴 녹화 중(%1초). R 키로 정지합니다.</translation>
    </message>
    <message>
        <source>Dashed: VTube Studio, which differed by %1%</source>
        <translation>점선: VTube Studio(차이 %1%)</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>녹화 중, %1초. 스테이지 위에서 마우스나 슬라이더를 움직이고, R을 눌러 멈추세요.</translation>
    </message>
    <message>
        <source>A take is a movement that repeats exactly, to tune against. Pick one under the stage, or press R to record the mouse.</source>
        <translation>테이크는 조정을 위해 똑같이 반복되는 움직임입니다. 스테이지 아래에서 고르거나 R을 눌러 마우스를 녹화하세요.</translation>
    </message>
</context>
<context>
    <name>furiko::Tour</name>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>This is the stage. Move the mouse over it, drag to pull, and click a lock of hair to find the group that swings it.</source>
        <translation>여기가 스테이지입니다. 위에서 마우스를 움직이고, 드래그해 당기고, 머리카락을 클릭해 그것을 흔드는 그룹을 찾아보십시오.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>진자</translation>
    </message>
    <message>
        <source>This is that group&apos;s pendulum. Drag it sideways, or move a slider under it and watch the curve follow.</source>
        <translation>이것이 그 그룹의 진자입니다. 좌우로 드래그하거나, 아래 슬라이더를 움직여 커브가 바뀌는 것을 확인해 보십시오.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>The Library has ready swings. Point at one to try it on the model.</source>
        <translation>라이브러리에는 바로 쓸 수 있는 흔들림이 있습니다. 가리키면 모델에서 시험해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>탄력</translation>
    </message>
    <message>
        <source>Too wobbly? Amount, Speed and Bounce change the selected groups in a client&apos;s words.</source>
        <translation>너무 흔들립니까? “흔들림”, “속도”, “탄력”으로 의뢰인의 표현대로 선택한 그룹을 조정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Compare plays an earlier version beside this one. The menu next to it makes a clip of both.</source>
        <translation>“비교”는 이전 버전을 나란히 재생합니다. 옆의 메뉴에서 둘을 담은 클립을 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Export when it feels right. F1 opens the manual.</source>
        <translation>느낌이 마음에 들면 내보내십시오. F1을 누르면 설명서가 열립니다.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>둘러보기</translation>
    </message>
    <message>
        <source>Skip the Tour</source>
        <translation>둘러보기 건너뛰기</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>furiko::TrackingPanel</name>
    <message>
        <source>Install into &amp;VTube Studio…</source>
        <translation>VTube Studio에 설치(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Mappings and Physics into the Model</source>
        <translation>매핑과 물리 연산을 모델에 저장</translation>
    </message>
    <message>
        <source>Install this model into VTube Studio?</source>
        <translation>이 모델을 VTube Studio에 설치하시겠습니까?</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>Choose Another Folder…</source>
        <translation>다른 폴더 선택…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s Folder Live2DModels</source>
        <translation>VTube Studio의 Live2DModels 폴더</translation>
    </message>
    <message>
        <source>Saved into the model</source>
        <translation>모델에 저장했습니다</translation>
    </message>
    <message>
        <source>Update this model in VTube Studio?</source>
        <translation>VTube Studio에 있는 이 모델을 업데이트하시겠습니까?</translation>
    </message>
    <message>
        <source>It goes into a new folder:
%1</source>
        <translation>새 폴더에 설치됩니다:
%1</translation>
    </message>
    <message>
        <source>It is there already. Files that differ are replaced, and kept as backups:
%1</source>
        <translation>이미 설치되어 있습니다. 내용이 다른 파일은 대체되고 백업이 남습니다:
%1</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>Looking for the model in VTube Studio</source>
        <translation>VTube Studio에서 모델 찾는 중</translation>
    </message>
    <message>
        <source>Installed as %1. If VTube Studio does not list it, restart VTube Studio.</source>
        <translation>%1 이름으로 설치했습니다. 목록에 나오지 않으면 VTube Studio를 다시 시작해 주십시오.</translation>
    </message>
</context>
<context>
    <name>furiko::Transport</name>
    <message>
        <source>Expression</source>
        <translation>표정</translation>
    </message>
    <message>
        <source>Time in the motion</source>
        <translation>모션 재생 위치</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>기본 표정</translation>
    </message>
</context>
<context>
    <name>furiko::VariationsView</name>
    <message>
        <source>Variations</source>
        <translation>베리에이션</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>속도 ×%1</translation>
    </message>
    <message>
        <source>Bounce ×%1</source>
        <translation>탄력 ×%1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>지금 그대로</translation>
    </message>
    <message>
        <source>Select a group to see its variations.</source>
        <translation>그룹을 선택하면 베리에이션이 표시됩니다.</translation>
    </message>
    <message>
        <source>Click the one that you like best. Press Esc when you are done.</source>
        <translation>가장 마음에 드는 것을 클릭하세요. 끝나면 Esc를 누르세요.</translation>
    </message>
</context>
<context>
    <name>furiko::VersionActions</name>
    <message>
        <source>&amp;Versions</source>
        <translation>버전(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save a Version…</source>
        <translation>버전 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a Version</source>
        <translation>버전 저장</translation>
    </message>
    <message>
        <source>Sent on %1</source>
        <translation>%1 전달본</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>비교(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flip to That Version and Back</source>
        <translation>해당 버전과 현재 전환(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>비교 종료(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go Back to That Version</source>
        <translation>해당 버전으로 되돌리기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rename That Version…</source>
        <translation>해당 버전 이름 변경(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete That Version</source>
        <translation>해당 버전 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>다른 파일…</translation>
    </message>
    <message>
        <source>&amp;What Changed</source>
        <translation>변경 사항(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Export a Clip…</source>
        <translation>클립 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Compare the present with</source>
        <translation>현재와 비교할 대상</translation>
    </message>
    <message>
        <source>Kept “%1” in the project. Save the project to keep it on disk.</source>
        <translation>“%1” 리비전을 프로젝트에 보관했습니다. 디스크에 남기려면 프로젝트를 저장해 주십시오.</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>비교할 파일</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>물리 연산, 모델, 프로젝트 (*physics3.json *model3.json *.zip *.furiko *.cmo3);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>버전 이름 변경</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Versions: the present is compared with “%1”</source>
        <translation>버전: 현재를 “%1”과(와) 비교 중</translation>
    </message>
    <message>
        <source>Save a Version and Com&amp;pare with It</source>
        <translation>버전을 저장하고 비교(&amp;P)</translation>
    </message>
    <message>
        <source>That version is “%1”</source>
        <translation>그 버전은 “%1”입니다</translation>
    </message>
</context>
<context>
    <name>furiko::VideoSheet</name>
    <message>
        <source>Export a Video</source>
        <translation>동영상 내보내기</translation>
    </message>
    <message>
        <source>The canvas</source>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>긴 변</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1픽셀</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>프레임 속도</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>초당 %1프레임</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검은색</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록색</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파란색</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>반복 횟수</translation>
    </message>
    <message>
        <source>The video shows “%1” with its physics. A closed loop repeats without a seam.</source>
        <translation>영상에는 “%1”이(가) 물리와 함께 나옵니다. 닫힌 루프는 이음매 없이 반복됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::VtsLink</name>
    <message>
        <source>Connecting… The first time, press Allow in VTube Studio.</source>
        <translation>연결 중… 처음에는 VTube Studio에서 “허용”을 눌러 주십시오.</translation>
    </message>
    <message>
        <source>Connected. It shows “%1”.</source>
        <translation>연결되었습니다. “%1” 모델을 표시 중입니다.</translation>
    </message>
    <message>
        <source>Connected. No model is loaded there.</source>
        <translation>연결되었습니다. 불러온 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>전송 중…</translation>
    </message>
    <message>
        <source>VTube Studio has your latest edit.</source>
        <translation>VTube Studio에 최신 편집 내용이 반영되었습니다.</translation>
    </message>
    <message>
        <source>The original is back. Your edits are still here.</source>
        <translation>원본을 복원했습니다. 편집 내용은 여기에 남아 있습니다.</translation>
    </message>
    <message>
        <source>Playing the take there…</source>
        <translation>앱에서 테이크 재생 중…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s swing differs from Furiko&apos;s by %1%.</source>
        <translation>VTube Studio의 흔들림은 Furiko와 %1% 차이 납니다.</translation>
    </message>
</context>
<context>
    <name>furiko::VtsPhysicsSection</name>
    <message>
        <source>Play it as VTube Studio will</source>
        <translation>VTube Studio와 같게 재생</translation>
    </message>
    <message>
        <source>Frame rate in VTube Studio</source>
        <translation>VTube Studio의 프레임 레이트</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>핫키</translation>
    </message>
    <message>
        <source>The preview, the curves, the solver and the check then go by these settings and the mappings.</source>
        <translation>미리보기, 커브, 솔버, 검사가 이 설정과 매핑을 따릅니다.</translation>
    </message>
    <message>
        <source>The app&apos;s own</source>
        <translation>앱과 동일</translation>
    </message>
    <message>
        <source>As the physics</source>
        <translation>물리 연산과 동일</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>프레임 레이트</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>강도</translation>
    </message>
    <message>
        <source>For all groups. 50 is as in Cubism Editor.</source>
        <translation>모든 그룹에 적용됩니다. 50이면 Cubism Editor와 같습니다.</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>배수</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>선택한 그룹에 적용됩니다</translation>
    </message>
    <message>
        <source>Rate, strength and smoothing are approximate here, as VTube Studio does not publish its formulas.</source>
        <translation>VTube Studio가 계산식을 공개하지 않아 프레임 레이트, 강도, 스무딩은 근사치입니다.</translation>
    </message>
    <message>
        <source>The multiplier is for the %1 selected groups.</source>
        <translation>배수는 선택한 그룹 %1개에 적용됩니다.</translation>
    </message>
    <message>
        <source>The multiplier is for “%1”.</source>
        <translation>배수는 “%1” 그룹에 적용됩니다.</translation>
    </message>
</context>
<context>
    <name>furiko::WelcomePage</name>
    <message>
        <source>Open a physics3.json, a model, layered art or a project, or drop one here.</source>
        <translation>physics3.json, 모델, 레이어 원화, 프로젝트를 열거나 여기에 끌어다 놓아 주십시오.</translation>
    </message>
</context>
<context>
    <name>furiko::WiringView</name>
    <message>
        <source>Wiring</source>
        <translation>연결도</translation>
    </message>
    <message>
        <source>The wiring appears here once there is a group.</source>
        <translation>그룹이 생기면 여기에 연결도가 표시됩니다.</translation>
    </message>
    <message>
        <source>Motion flows from tracking on the left, through groups (boxes) and the parameters that they drive (pills). Drag to pan, and use the wheel to zoom.</source>
        <translation>움직임은 왼쪽의 트래킹에서 그룹(사각형)과 그룹이 구동하는 파라미터(둥근 사각형)로 흐릅니다. 드래그로 이동하고 휠로 확대·축소합니다.</translation>
    </message>
</context>
<context>
    <name>furiko::Workspaces</name>
    <message>
        <source>Workspaces</source>
        <translation>작업 공간</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>튜닝</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>%1, as it was</source>
        <translation>%1(이전 배치)</translation>
    </message>
    <message>
        <source>Layouts of your own</source>
        <translation>내 레이아웃</translation>
    </message>
    <message>
        <source>New Layout from This One…</source>
        <translation>이 레이아웃으로 새로 만들기…</translation>
    </message>
    <message>
        <source>New Layout</source>
        <translation>새 레이아웃</translation>
    </message>
    <message>
        <source>Rename This Layout…</source>
        <translation>이 레이아웃 이름 변경…</translation>
    </message>
    <message>
        <source>Delete This Layout</source>
        <translation>이 레이아웃 삭제</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <translation>레이아웃 이름 변경</translation>
    </message>
</context>
</TS>
