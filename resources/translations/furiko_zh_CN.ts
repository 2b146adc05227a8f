<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BakeBar</name>
    <message>
        <source>Turn the piece&apos;s motion into keyforms and a pendulum, which every runtime plays</source>
        <translation>将模拟体的运动转换为关键形状和摆锤，所有运行时均可播放</translation>
    </message>
    <message>
        <source>On motion that the fit has not seen. R² is the share of the simulated motion that the bake reproduces: above 0.8 they look alike.</source>
        <translation>以未参与拟合的动作评估。R² 表示烘焙对模拟运动的还原程度：高于 0.8 时两者看起来相近。</translation>
    </message>
    <message>
        <source>Not baked: it does not move in the exported model yet.</source>
        <translation>未烘焙：在导出的模型中还不会动。</translation>
    </message>
    <message>
        <source>R² %1 · amplitude %2× · lag %3 ms</source>
        <translation>R² %1 · 振幅 %2× · 滞后 %3 ms</translation>
    </message>
    <message>
        <source>“%1” also swings it, and the two add up.</source>
        <translation>“%1”也会使其摆动，两者效果叠加。</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Baked %1</source>
        <translation>已烘焙 %1</translation>
    </message>
    <message>
        <source>It cannot be baked. The project is as it was.</source>
        <translation>无法烘焙。项目未作更改。</translation>
    </message>
    <message>
        <source>Compare with the bake</source>
        <translation>与烘焙结果对比</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>The bake is stale: the export does not swing like this until you bake again.</source>
        <translation>烘焙已过期：重新烘焙之前，导出的模型不会这样摆动。</translation>
    </message>
    <message>
        <source>Play the baked model beside the simulated one. The wind and other physics rest meanwhile.</source>
        <translation>在模拟旁边播放烘焙后的模型。其间风和其他物理会暂停。</translation>
    </message>
    <message>
        <source>%1, without your tuning</source>
        <translation>%1（不含你的调整）</translation>
    </message>
</context>
<context>
    <name>CollidersSection</name>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆形(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;psule</source>
        <translation>胶囊(&amp;P)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a collider</source>
        <translation>添加碰撞体</translation>
    </message>
    <message>
        <source>Add a collider, on the selected mesh or deformer if there is one</source>
        <translation>添加碰撞体；若已选中网格或变形器，则添加到其上</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Sensor: it only reports</source>
        <translation>感应器：仅报告接触</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n piece(s)</source>
        <translation>
            <numerusform>%1 / %n 个模拟体</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Delete the collider</source>
        <translation>删除碰撞体</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>作用于</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Contact Sheet</source>
        <translation>姿势一览</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No fault was found. Click a picture to look closely.</source>
        <translation>未发现问题。点击图片可放大查看。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>ExpressionSection</name>
    <message>
        <source>Expressions</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Save the pose as a new expression</source>
        <translation>将当前姿势保存为新表情</translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation>选择要编辑的表情</translation>
    </message>
    <message>
        <source>Save the pose of the sliders into this expression</source>
        <translation>将滑块的姿势保存到此表情</translation>
    </message>
    <message>
        <source>New Expression</source>
        <translation>新建表情</translation>
    </message>
    <message>
        <source>Replace the expression “%1”?</source>
        <translation>要替换表情“%1”吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Expression to edit</source>
        <translation>要编辑的表情</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>保存姿势</translation>
    </message>
    <message>
        <source>Delete the expression</source>
        <translation>删除表情</translation>
    </message>
</context>
<context>
    <name>FaceSection</name>
    <message>
        <source>Automatic rig</source>
        <translation>自动绑定</translation>
    </message>
    <message>
        <source>Turn depth</source>
        <translation>转头深度</translation>
    </message>
    <message>
        <source>Mouth opening</source>
        <translation>张嘴幅度</translation>
    </message>
    <message>
        <source>Eye curve</source>
        <translation>闭眼弧度</translation>
    </message>
    <message>
        <source>How far the face moves when the head turns</source>
        <translation>转头时五官移动的距离</translation>
    </message>
    <message>
        <source>How wide the mouth opens</source>
        <translation>嘴巴张开的大小</translation>
    </message>
    <message>
        <source>How much a shut eye is bent</source>
        <translation>闭上的眼睛弯曲的程度</translation>
    </message>
    <message>
        <source>Mouth width</source>
        <translation>嘴巴宽度</translation>
    </message>
    <message>
        <source>Mouth curve</source>
        <translation>嘴巴弧度</translation>
    </message>
    <message>
        <source>How wide the shut mouth is</source>
        <translation>闭合时嘴巴的宽度</translation>
    </message>
    <message>
        <source>How much the shut mouth smiles</source>
        <translation>闭合时嘴巴上扬的程度</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>打开示例(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import physics3.json…</source>
        <translation>导入 physics3.json(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate the Model…</source>
        <translation>指定模型(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the Whole &amp;Model…</source>
        <translation>导出整个模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the Model as a &amp;Zip…</source>
        <translation>将模型导出为 Zip(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Export into a .cmo3 Copy…</source>
        <translation>导出到 .cmo3 副本…</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Move to a &amp;New Folder…</source>
        <translation>移到新文件夹(&amp;N)…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Take &amp;Out of the Folder</source>
        <translation>移出文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Part</source>
        <translation>按部件自动整理(&amp;P)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Chain</source>
        <translation>按连锁自动整理(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fold All Folders</source>
        <translation>全部折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move to Folder</source>
        <translation>移到文件夹(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;olders</source>
        <translation>文件夹(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Furiko</name>
    <message>
        <source>the layer “%1” and its margin do not fit a texture of %2 pixels</source>
        <translation>图层“%1”加上边距后无法放入 %2 像素的纹理</translation>
    </message>
    <message>
        <source>no parameter moves “%1”, so nothing would make it swing</source>
        <translation>没有参数带动“%1”，因此它不会摆动</translation>
    </message>
    <message>
        <source>“%1” hardly swings; pin less of it, or make it softer</source>
        <translation>“%1”几乎不摆动；请减少固定范围，或将其调软</translation>
    </message>
    <message>
        <source>no pendulum moves like “%1”; pin more of it, or damp it</source>
        <translation>没有摆锤能重现“%1”的运动；请增加固定范围，或加大阻尼</translation>
    </message>
    <message>
        <source>a mesh of “%1” has too many keyforms to take more</source>
        <translation>“%1”的某个网格关键形状过多，无法再添加</translation>
    </message>
    <message>
        <source>no layer has anything painted on the canvas</source>
        <translation>所有图层在画布内都没有内容</translation>
    </message>
    <message>
        <source>“%1” is new</source>
        <translation>“%1”为新增内容</translation>
    </message>
    <message>
        <source>“%1” is gone from the art, so its mesh is removed</source>
        <translation>原画中已没有“%1”，因此移除了其网格</translation>
    </message>
    <message>
        <source>nothing is simulated; add a simulation first</source>
        <translation>没有任何模拟；请先添加模拟</translation>
    </message>
    <message>
        <source>there is no simulation %1; there are: %2</source>
        <translation>不存在模拟 %1；现有：%2</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>没有可重做的操作</translation>
    </message>
    <message>
        <source>there are unsaved changes; save them, or pass discard: true</source>
        <translation>有未保存的更改；请保存，或传入 discard: true</translation>
    </message>
    <message>
        <source>the editor has unsaved changes; save them first</source>
        <translation>编辑器中有未保存的更改；请先保存</translation>
    </message>
    <message>
        <source>it has no project file yet; pass a path that ends in .furiko</source>
        <translation>尚无项目文件；请传入以 .furiko 结尾的路径</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>名称必须以 %1 结尾</translation>
    </message>
    <message>
        <source>only the physics is written; for the rig that was made or edited here, export the whole model</source>
        <translation>仅写入了物理；如需在此创建或编辑的绑定，请导出整个模型</translation>
    </message>
    <message>
        <source>the model has no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>模型没有参数 %1；可用 inspect 并将 scope 设为“parameters”列出参数</translation>
    </message>
    <message>
        <source>a document holds at most %1 groups</source>
        <translation>一个文档最多包含 %1 个组</translation>
    </message>
    <message>
        <source>a pendulum needs at least one segment</source>
        <translation>摆锤至少需要一节</translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation>ID 不能为空</translation>
    </message>
    <message>
        <source>min, default and max must be in that order</source>
        <translation>min、default 和 max 必须按从小到大的顺序排列</translation>
    </message>
    <message>
        <source>“%1” is generated and unchanged, and goes only with its source; put enabled: false to switch it off</source>
        <translation>“%1”是自动生成且未经修改的，只能随其来源一起删除；如需关闭，请设置 enabled: false</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 被列出了两次</translation>
    </message>
    <message>
        <source>“%1” is not active, so it does not play</source>
        <translation>“%1”未生效，因此不会播放</translation>
    </message>
    <message>
        <source>duration includes hold, so it must be over %1</source>
        <translation>duration 包含 hold，因此必须大于 %1</translation>
    </message>
    <message>
        <source>that would be over %1 samples in all; name fewer ids, or ask for fewer samples</source>
        <translation>采样总数将超过 %1；请减少指定的 ID 或采样数</translation>
    </message>
    <message>
        <source>no output of “%1” moves; it needs an input, a segment and an output</source>
        <translation>“%1”的输出均不动；它需要输入、节和输出各至少一个</translation>
    </message>
    <message>
        <source>this needs a model; open a model3.json, or a file that belongs to one</source>
        <translation>此操作需要模型；请打开 model3.json 或属于某个模型的文件</translation>
    </message>
    <message>
        <source>expected ID=VALUE, such as ParamAngleX=30, but was given %1</source>
        <translation>应为 ID=VALUE（如 ParamAngleX=30），但传入的是 %1</translation>
    </message>
    <message>
        <source>the model has no parameter %1</source>
        <translation>模型没有参数 %1</translation>
    </message>
    <message>
        <source>expected a size such as 720x1080, from 1 to %2 each way, but was given %1</source>
        <translation>应为 720x1080 这样的尺寸，宽高均在 1 至 %2 之间，但传入的是 %1</translation>
    </message>
    <message>
        <source>no group has the id %1; give an id that inspect lists, or #1 to #%2</source>
        <translation>没有 ID 为 %1 的组；请指定 inspect 列出的 ID，或 #1 至 #%2</translation>
    </message>
    <message>
        <source>the id %1 is ambiguous; give the group&apos;s number, such as #%2 or #%3</source>
        <translation>ID %1 不唯一；请指定组的序号，如 #%2 或 #%3</translation>
    </message>
    <message>
        <source>there is none with the id %1; inspect lists them, with the scope “%2”</source>
        <translation>不存在 ID 为 %1 的项；可用 inspect 并将 scope 设为“%2”列出</translation>
    </message>
    <message>
        <source>a swing keeps its objects; delete it, and put a new one</source>
        <translation>摆动的对象不可更改；请删除后重新创建</translation>
    </message>
    <message>
        <source>a document holds at most %1 of these</source>
        <translation>一个文档最多包含 %1 个此类项</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为 %1，实为 %2</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须提供 %1</translation>
    </message>
    <message>
        <source>there is no argument %1; there are: %2</source>
        <translation>不存在参数 %1；可用参数：%2</translation>
    </message>
    <message>
        <source>give at least one of period, settle, lag and peak</source>
        <translation>请至少指定 period、settle、lag 和 peak 中的一项</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to tune</source>
        <translation>“%1”的输出均不动，因此无可调整</translation>
    </message>
    <message>
        <source>there is no take or file %1; the takes are: %2</source>
        <translation>不存在片段或文件 %1；现有片段：%2</translation>
    </message>
    <message>
        <source>the take has too many frames for so many parameters; the limit is %1 million values</source>
        <translation>就这么多参数而言，片段的帧数过多；上限为 %1 百万个数值</translation>
    </message>
    <message>
        <source>there is no tool %1; there are: %2</source>
        <translation>不存在工具 %1；现有：%2</translation>
    </message>
    <message>
        <source>there is no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>不存在参数 %1；可用 inspect 并将 scope 设为“parameters”列出参数</translation>
    </message>
    <message>
        <source>a rod of “%1” had no direction; Furiko keeps its last one, but Cubism runtimes give NaN</source>
        <translation>“%1”的某根摆杆失去了方向；Furiko 会沿用之前的方向，但 Cubism 运行时会得到 NaN</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>a motion3.json or a CSV needs --take, and physics takes none</source>
        <translation>motion3.json 或 CSV 需要 --take，而物理不接受此选项</translation>
    </message>
    <message>
        <source>--wind takes two numbers, such as 0.3,0, but was given %1</source>
        <translation>--wind 需要两个数字（如 0.3,0），但传入的是 %1</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, but was given %4</source>
        <translation>%1 需要 %2 至 %3 之间的数字，但传入的是 %4</translation>
    </message>
    <message>
        <source>that cannot be met; the nearest was written</source>
        <translation>无法达到该目标；已写入最接近的结果</translation>
    </message>
    <message>
        <source>--from is ignored, as the file has a frame rate</source>
        <translation>文件已有帧率，因此忽略 --from</translation>
    </message>
    <message>
        <source>the arguments must be a JSON object, such as {}</source>
        <translation>参数必须是 JSON 对象，如 {}</translation>
    </message>
    <message>
        <source>the change is not written anywhere; give -o OUT to keep it</source>
        <translation>更改未写入任何位置；如需保留，请指定 -o OUT</translation>
    </message>
    <message>
        <source>this build has no editor to attach to</source>
        <translation>此构建版本不含可连接的编辑器</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>it failed unexpectedly: %1</source>
        <translation>意外失败：%1</translation>
    </message>
    <message>
        <source>“%1” is left out</source>
        <translation>已略过“%1”</translation>
    </message>
    <message>
        <source>the import would make %1 groups; the limit is %2</source>
        <translation>导入后将有 %1 个组；上限为 %2</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>前发</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>后发</translation>
    </message>
    <message>
        <source>Jelly eyes</source>
        <translation>果冻眼</translation>
    </message>
    <message>
        <source>Three segments</source>
        <translation>三节摆锤</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Head and body</source>
        <translation>头部和身体</translation>
    </message>
    <message>
        <source>Head and body, wide</source>
        <translation>头部和身体（大幅）</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Eyes opening</source>
        <translation>眼睛开闭</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>已被关闭</translation>
    </message>
    <message>
        <source>it has no input</source>
        <translation>没有输入</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>it reads its own output %1</source>
        <translation>读取了自身的输出 %1</translation>
    </message>
    <message>
        <source>it is replaced by “%1”, which drives %2</source>
        <translation>已被驱动 %2 的“%1”替代</translation>
    </message>
    <message>
        <source>“%1” already drives %2</source>
        <translation>“%1”已在驱动 %2</translation>
    </message>
    <message>
        <source>a project can hold %1 takes</source>
        <translation>一个项目最多包含 %1 个片段</translation>
    </message>
    <message>
        <source>“%1” lasts %2 s, but a take can last %3 s at most</source>
        <translation>“%1”时长 %2 秒，但片段最长为 %3 秒</translation>
    </message>
    <message>
        <source>the user is in the middle of something in the editor; nothing was changed, so try again</source>
        <translation>用户正在编辑器中操作；未作任何更改，请重试</translation>
    </message>
    <message>
        <source>the editor cannot read that request</source>
        <translation>编辑器无法读取该请求</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off: %1</source>
        <translation>压缩包已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2 MB</source>
        <translation>%1 过大；上限为 %2 MB</translation>
    </message>
    <message>
        <source>the archive cannot be made: %1</source>
        <translation>无法创建压缩包：%1</translation>
    </message>
    <message>
        <source>“%1” has the blend mode %2, which runtimes lack; it is drawn normally</source>
        <translation>“%1”使用了运行时不支持的混合模式 %2；将按正常模式绘制</translation>
    </message>
    <message>
        <source>“%1” has a blend mode that needs a runtime of Cubism 5.3 or later</source>
        <translation>“%1”的混合模式需要 Cubism 5.3 或更高版本的运行时</translation>
    </message>
    <message>
        <source>the adjustment layer “%1” is left out; merge it into the layers below</source>
        <translation>已略过调整图层“%1”；请将其合并到下方图层</translation>
    </message>
    <message>
        <source>the effects of “%1” are left out; rasterize them</source>
        <translation>已略过“%1”的图层效果；请将其栅格化</translation>
    </message>
    <message>
        <source>it is CMYK, so its colours are only roughly right; save it as RGB</source>
        <translation>文件为 CMYK 模式，颜色仅大致准确；请保存为 RGB</translation>
    </message>
    <message>
        <source>its layers have over %1 megapixels in all</source>
        <translation>图层总计超过 %1 百万像素</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels, but the other layers are %3×%4</source>
        <translation>尺寸为 %1×%2 像素，但其他图层为 %3×%4</translation>
    </message>
    <message>
        <source>it has more than %1 PNG files</source>
        <translation>PNG 文件超过 %1 个</translation>
    </message>
    <message>
        <source>this is not a Cubism Editor project</source>
        <translation>这不是 Cubism Editor 项目</translation>
    </message>
    <message>
        <source>the file is cut off or damaged</source>
        <translation>文件不完整或已损坏</translation>
    </message>
    <message>
        <source>its model would unpack to %1 MB; the limit is %2 MB</source>
        <translation>模型解压后将达 %1 MB；上限为 %2 MB</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>the required field %1 is missing</source>
        <translation>缺少必需字段 %1</translation>
    </message>
    <message>
        <source>the value %1 is not allowed here</source>
        <translation>此处不允许使用值 %1</translation>
    </message>
    <message>
        <source>it refers to %1, which the project does not have</source>
        <translation>引用了项目中不存在的 %1</translation>
    </message>
    <message>
        <source>too many entries: %1; the limit is %2</source>
        <translation>条目过多：%1；上限为 %2</translation>
    </message>
    <message>
        <source>Furiko does not know this field of the physics, and would lose it</source>
        <translation>Furiko 无法识别此物理字段，会导致其丢失</translation>
    </message>
    <message>
        <source>it has no parameter %1, which “%2” uses; add that in Cubism Editor, or switch the group off</source>
        <translation>缺少“%2”使用的参数 %1；请在 Cubism Editor 中添加，或关闭该组</translation>
    </message>
    <message>
        <source>“%1” has an input of type Y or an output that is not an angle, which Cubism Editor does not have</source>
        <translation>“%1”含有 Y 类型的输入或非角度的输出，Cubism Editor 不支持</translation>
    </message>
    <message>
        <source>it takes only a whole frame rate, not %1</source>
        <translation>帧率只能是整数，不能是 %1</translation>
    </message>
    <message>
        <source>its XML is laid out in a way that Furiko cannot safely change</source>
        <translation>Furiko 无法安全修改这种结构的 XML</translation>
    </message>
    <message>
        <source>the project stored no frame rate; the copy does, so open it in Cubism Editor 4.1.02 or later</source>
        <translation>原项目未存储帧率，而副本存储了帧率，因此请用 Cubism Editor 4.1.02 或更高版本打开</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MB</source>
        <translation>文件过大；上限为 %1 MB</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>这是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>min (%1) is above max (%2)</source>
        <translation>min（%1）大于 max（%2）</translation>
    </message>
    <message>
        <source>the file is cut off: it ends before its JSON is complete</source>
        <translation>文件不完整：JSON 尚未结束便已中断</translation>
    </message>
    <message>
        <source>this is not valid JSON, near: %1</source>
        <translation>这不是有效的 JSON，错误位置附近：%1</translation>
    </message>
    <message>
        <source>a number is too large for a float</source>
        <translation>某个数字超出浮点数范围</translation>
    </message>
    <message>
        <source>too many values; the limit is %1</source>
        <translation>数值过多；上限为 %1</translation>
    </message>
    <message>
        <source>it begins with a byte order mark (BOM)</source>
        <translation>以字节顺序标记（BOM）开头</translation>
    </message>
    <message>
        <source>it is UTF-16 or UTF-32, not UTF-8</source>
        <translation>编码为 UTF-16 或 UTF-32，而非 UTF-8</translation>
    </message>
    <message>
        <source>its lines end in CR alone</source>
        <translation>仅以 CR 换行</translation>
    </message>
    <message>
        <source>it ends in NUL bytes</source>
        <translation>以 NUL 字节结尾</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>应为对象，实为 %1</translation>
    </message>
    <message>
        <source>expected an array, found %1</source>
        <translation>应为数组，实为 %1</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>应为数字，实为 %1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>应为整数，实为 %1</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>应为 true 或 false，实为 %1</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>应为文本，实为 %1</translation>
    </message>
    <message>
        <source>unknown type %1; expected one of %2</source>
        <translation>未知类型 %1；应为以下之一：%2</translation>
    </message>
    <message>
        <source>the number %1 is too large for a float</source>
        <translation>数字 %1 超出浮点数范围</translation>
    </message>
    <message>
        <source>the number %1 is in quotes, which Cubism runtimes misread</source>
        <translation>数字 %1 带有引号，Cubism 运行时会误读</translation>
    </message>
    <message>
        <source>%1 stands for true or false, which Cubism runtimes misread</source>
        <translation>用 %1 表示 true 或 false，Cubism 运行时会误读</translation>
    </message>
    <message>
        <source>%1 is taken as %2; Cubism runtimes need that exact spelling</source>
        <translation>已将 %1 视为 %2；Cubism 运行时要求拼写与后者完全一致</translation>
    </message>
    <message>
        <source>the key %1 is unknown; it and any others like it are not exported</source>
        <translation>未知的键 %1；该键及其他未知键不会被导出</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but found %3</source>
        <translation>应为 %1 至 %2 之间的数字，实为 %3</translation>
    </message>
    <message>
        <source>the nesting is too deep; the limit is %1 levels</source>
        <translation>嵌套过深；上限为 %1 层</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 不是有限数</translation>
    </message>
    <message>
        <source>it has a comment</source>
        <translation>含有注释</translation>
    </message>
    <message>
        <source>it has a trailing comma</source>
        <translation>含有尾随逗号</translation>
    </message>
    <message>
        <source>a number has an exponent</source>
        <translation>某个数字使用了指数形式</translation>
    </message>
    <message>
        <source>it has a \u escape</source>
        <translation>含有 \u 转义</translation>
    </message>
    <message>
        <source>a number is not followed at once by a comma or a line end</source>
        <translation>某个数字后未紧跟逗号或换行</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is exported again</source>
        <translation>重新导出之前，Cubism 运行时可能无法读取此文件</translation>
    </message>
    <message>
        <source>this is a Live2D %1 file, not a %2</source>
        <translation>这是 Live2D 的 %1 文件，不是 %2</translation>
    </message>
    <message>
        <source>this is a Cubism 2 %1; Furiko reads the %2 of Cubism 3 and later</source>
        <translation>这是 Cubism 2 的 %1；Furiko 读取的是 Cubism 3 及更高版本的 %2</translation>
    </message>
    <message>
        <source>this is not a moc3 file; it may be encrypted</source>
        <translation>这不是 moc3 文件；可能已加密</translation>
    </message>
    <message>
        <source>moc3 version %1 is unknown; Furiko reads versions 1 to 6</source>
        <translation>未知的 moc3 版本 %1；Furiko 支持版本 1 至 6</translation>
    </message>
    <message>
        <source>a big-endian moc3 cannot be read</source>
        <translation>无法读取大端序的 moc3</translation>
    </message>
    <message>
        <source>the moc3 is damaged</source>
        <translation>moc3 已损坏</translation>
    </message>
    <message>
        <source>the moc3 describes far more data than it holds</source>
        <translation>moc3 声明的数据量远超其实际所含</translation>
    </message>
    <message>
        <source>the data runs past the end of the file</source>
        <translation>数据超出了文件末尾</translation>
    </message>
    <message>
        <source>a count is negative</source>
        <translation>某个计数为负数</translation>
    </message>
    <message>
        <source>a number is NaN or infinite</source>
        <translation>某个数字为 NaN 或无穷大</translation>
    </message>
    <message>
        <source>an id has no end</source>
        <translation>某个 ID 缺少结束符</translation>
    </message>
    <message>
        <source>an index is out of range</source>
        <translation>某个索引超出范围</translation>
    </message>
    <message>
        <source>keys must belong to exactly one parameter</source>
        <translation>关键点必须属于且仅属于一个参数</translation>
    </message>
    <message>
        <source>keys are missing or do not ascend</source>
        <translation>关键点缺失或未按升序排列</translation>
    </message>
    <message>
        <source>an object has keys on more than 16 parameters</source>
        <translation>某个对象在超过 16 个参数上设有关键点</translation>
    </message>
    <message>
        <source>the number of keyforms does not fit the keys</source>
        <translation>关键形状的数量与关键点不符</translation>
    </message>
    <message>
        <source>the canvas has no size</source>
        <translation>画布尺寸为零</translation>
    </message>
    <message>
        <source>a minimum is not below its maximum</source>
        <translation>某个最小值不小于其最大值</translation>
    </message>
    <message>
        <source>a warp&apos;s rows and columns do not fit its points</source>
        <translation>某个弯曲变形器的行列数与其点数不符</translation>
    </message>
    <message>
        <source>each warp and rotation must be exactly one deformer</source>
        <translation>每个弯曲和旋转都必须恰好对应一个变形器</translation>
    </message>
    <message>
        <source>a triangle or a pair is incomplete</source>
        <translation>某个三角形或顶点对不完整</translation>
    </message>
    <message>
        <source>a texture coordinate is far outside the texture</source>
        <translation>某个纹理坐标远超纹理范围</translation>
    </message>
    <message>
        <source>the blend mode is unknown</source>
        <translation>未知的混合模式</translation>
    </message>
    <message>
        <source>each mesh, group and offscreen must have exactly one place in the draw order</source>
        <translation>每个网格、组和离屏对象在绘制顺序中都必须恰好出现一次</translation>
    </message>
    <message>
        <source>offscreens are nested more than 32 deep</source>
        <translation>离屏对象的嵌套超过 32 层</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; the letter case matters on Linux, Android and the web</source>
        <translation>引用的是 %1，但实际文件为 %2；Linux、Android 和网页端区分大小写</translation>
    </message>
    <message>
        <source>parameters are shown by id</source>
        <translation>参数将以 ID 显示</translation>
    </message>
    <message>
        <source>a texture is shown as grey</source>
        <translation>某张纹理将显示为灰色</translation>
    </message>
    <message>
        <source>the moc3 uses %1 textures, but only %2 are listed</source>
        <translation>moc3 使用了 %1 张纹理，但只列出了 %2 张</translation>
    </message>
    <message>
        <source>a motion is left out</source>
        <translation>已略过一个动作</translation>
    </message>
    <message>
        <source>an expression is left out</source>
        <translation>已略过一个表情</translation>
    </message>
    <message>
        <source>all parts are shown at once</source>
        <translation>所有部件将同时显示</translation>
    </message>
    <message>
        <source>the sound %1 is missing</source>
        <translation>缺少音频 %1</translation>
    </message>
    <message>
        <source>the model&apos;s textures have over %1 megapixels in all</source>
        <translation>模型的纹理总计超过 %1 百万像素</translation>
    </message>
    <message>
        <source>the model&apos;s files are too large together; the limit is 1 GB, of which JSON counts eightfold</source>
        <translation>模型文件的总大小过大；上限为 1 GB，其中 JSON 按八倍计算</translation>
    </message>
    <message>
        <source>the list ends in the middle of a segment</source>
        <translation>列表在曲线段中途结束</translation>
    </message>
    <message>
        <source>a segment&apos;s kind must be 0, 1, 2 or 3</source>
        <translation>曲线段的类型必须是 0、1、2 或 3</translation>
    </message>
    <message>
        <source>this time is before that of the key before it</source>
        <translation>此时间早于前一个关键帧的时间</translation>
    </message>
    <message>
        <source>the model cannot be read, so parameter ranges are guessed</source>
        <translation>无法读取模型，因此参数范围为推测值</translation>
    </message>
    <message>
        <source>the model opens without its physics</source>
        <translation>将在不含物理的情况下打开模型</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read</source>
        <translation>无法读取模型的物理</translation>
    </message>
    <message>
        <source>the model cannot be read, so the project&apos;s copy of its parameters is used</source>
        <translation>无法读取模型，因此使用项目中保存的参数副本</translation>
    </message>
    <message>
        <source>the model&apos;s parameters have changed since the project was saved</source>
        <translation>项目保存后，模型的参数已发生变化</translation>
    </message>
    <message>
        <source>this is not an OpenRaster file</source>
        <translation>这不是 OpenRaster 文件</translation>
    </message>
    <message>
        <source>the canvas must be from 1 to %1 pixels each way</source>
        <translation>画布的宽高必须在 1 至 %1 像素之间</translation>
    </message>
    <message>
        <source>it has too many layers or folders; the limit is %1, nested %2 deep</source>
        <translation>图层或文件夹过多；上限为 %1 个，嵌套 %2 层</translation>
    </message>
    <message>
        <source>“%1” is left out, as it is not a layer of pixels</source>
        <translation>“%1”不是像素图层，已略过</translation>
    </message>
    <message>
        <source>a group needs at least its root vertex</source>
        <translation>组至少需要有根顶点</translation>
    </message>
    <message>
        <source>the frame rate %1 is too high; the limit is %2</source>
        <translation>帧率 %1 过高；上限为 %2</translation>
    </message>
    <message>
        <source>Version is not 3; the file is read as version 3</source>
        <translation>Version 不是 3；将按版本 3 读取文件</translation>
    </message>
    <message>
        <source>%1 should be %2; Cubism runtimes trust the counts and may crash until the file is exported again</source>
        <translation>%1 应为 %2；Cubism 运行时直接采信这些计数，重新导出文件之前可能会崩溃</translation>
    </message>
    <message>
        <source>an Fps of %1 is the same as none</source>
        <translation>Fps 为 %1 等同于未设置</translation>
    </message>
    <message>
        <source>there are no EffectiveForces; an export has the usual ones</source>
        <translation>缺少 EffectiveForces；导出时将使用常规值</translation>
    </message>
    <message>
        <source>PhysicsDictionary has no name for %1, so its id serves as its name</source>
        <translation>PhysicsDictionary 中没有 %1 的名称，因此以其 ID 作为名称</translation>
    </message>
    <message>
        <source>a vertex has no Position; an export has it from the lengths</source>
        <translation>某个顶点缺少 Position；导出时将根据长度计算</translation>
    </message>
    <message>
        <source>Target is not Parameter; it is read as Parameter, as Cubism runtimes do</source>
        <translation>Target 不是 Parameter；将与 Cubism 运行时一样按 Parameter 读取</translation>
    </message>
    <message>
        <source>%1 names no physics file, so runtimes will not load %2</source>
        <translation>%1 未引用物理文件，因此运行时不会加载 %2</translation>
    </message>
    <message>
        <source>%1 names %3, so runtimes will not load %2</source>
        <translation>%1 引用的是 %3，因此运行时不会加载 %2</translation>
    </message>
    <message>
        <source>it cannot be edited without changing the rest; save it as plain UTF-8 JSON first</source>
        <translation>无法在不改动其余内容的情况下编辑；请先保存为纯 UTF-8 JSON</translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation>这不是 PNG 文件</translation>
    </message>
    <message>
        <source>the PNG is damaged: %1</source>
        <translation>PNG 已损坏：%1</translation>
    </message>
    <message>
        <source>the PNG is cut off</source>
        <translation>PNG 不完整</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels; the limit is %3 each way</source>
        <translation>图片为 %1×%2 像素；宽高上限均为 %3</translation>
    </message>
    <message>
        <source>this is not a file of Furiko presets</source>
        <translation>这不是 Furiko 预设文件</translation>
    </message>
    <message>
        <source>the presets have format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>预设的格式版本为 %1，但此 Furiko 最高支持版本 %2；请更新 Furiko</translation>
    </message>
    <message>
        <source>a pendulum preset needs a segment</source>
        <translation>摆锤预设至少需要一节</translation>
    </message>
    <message>
        <source>a preset is skipped</source>
        <translation>已跳过一个预设</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>无法删除：%1</translation>
    </message>
    <message>
        <source>this is not a Furiko project</source>
        <translation>这不是 Furiko 项目</translation>
    </message>
    <message>
        <source>the project has format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>项目的格式版本为 %1，但此 Furiko 最高支持版本 %2；请更新 Furiko</translation>
    </message>
    <message>
        <source>the project is too large to be opened again; the limit is %1 MB</source>
        <translation>项目过大，将无法再次打开；上限为 %1 MB</translation>
    </message>
    <message>
        <source>this is not a PSD or PSB file</source>
        <translation>这不是 PSD 或 PSB 文件</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels; the limit is %3 each way</source>
        <translation>尺寸为 %1×%2 像素；宽高上限均为 %3</translation>
    </message>
    <message>
        <source>its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits</source>
        <translation>无法读取其颜色模式或位深度；请保存为 8 位或 16 位 RGB</translation>
    </message>
    <message>
        <source>the model has no %1 with the id %2</source>
        <translation>模型中没有 ID 为 %2 的 %1</translation>
    </message>
    <message>
        <source>it has values for none of this rig&apos;s parameters</source>
        <translation>不含此绑定中任何参数的值</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is not UTF-8 (it may be Shift-JIS or GBK); save the file as UTF-8</source>
        <translation>文本编码不是 UTF-8（可能是 Shift-JIS 或 GBK）；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is UTF-16 or UTF-32, but it is damaged or cut off</source>
        <translation>文本编码为 UTF-16 或 UTF-32，但已损坏或不完整</translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation>这是二进制文件，不是文本</translation>
    </message>
    <message>
        <source>no header row with a column %2 was found in the first %1 lines</source>
        <translation>前 %1 行中未找到含有 %2 列的表头行</translation>
    </message>
    <message>
        <source>the column %1 is there twice</source>
        <translation>列 %1 出现了两次</translation>
    </message>
    <message>
        <source>expected a number for %1, found “%2”</source>
        <translation>%1 应为数字，实为“%2”</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2</source>
        <translation>该行有 %1 个单元格，但表头有 %2 个</translation>
    </message>
    <message>
        <source>the column %1 is ignored, as there is no such parameter</source>
        <translation>已忽略列 %1，因为没有该参数</translation>
    </message>
    <message>
        <source>no editor is listening; start Furiko, and turn on File ▸ Allow Agents</source>
        <translation>没有正在监听的编辑器；请启动 Furiko，并开启“文件 ▸ 允许智能体”</translation>
    </message>
    <message>
        <source>the editor closed the connection before it answered</source>
        <translation>编辑器在应答前关闭了连接</translation>
    </message>
    <message>
        <source>“%1” has over %2 vertices, which is too many to simulate</source>
        <translation>“%1”的顶点超过 %2 个，数量过多，无法模拟</translation>
    </message>
    <message>
        <source>nothing of “%1” is pinned, so it only drifts after the rig</source>
        <translation>“%1”没有任何固定点，因此只会跟在绑定后面飘动</translation>
    </message>
    <message>
        <source>nothing of “%1” is both drawn and free to move</source>
        <translation>“%1”没有既显示又可自由运动的部分</translation>
    </message>
    <message>
        <source>“%1” is drawn inside “%2”, which can only keep it from going deeper</source>
        <translation>“%1”原本就画在“%2”内部，后者只能阻止它陷得更深</translation>
    </message>
    <message>
        <source>no frame rate (Fps) is set, so the swing depends on the viewer&apos;s display</source>
        <translation>未设置帧率（Fps），因此摆动效果取决于播放端的显示器</translation>
    </message>
    <message>
        <source>an earlier group has the id %1 too; streaming apps tell groups apart by id</source>
        <translation>前面已有组使用 ID %1；直播软件靠 ID 区分各组</translation>
    </message>
    <message>
        <source>it has only a root, so nothing swings</source>
        <translation>只有根部，因此不会摆动</translation>
    </message>
    <message>
        <source>segment %1 has no length and nothing pulls it, which gives NaN in Cubism runtimes</source>
        <translation>第 %1 节长度为零且不受拉力，在 Cubism 运行时中会得到 NaN</translation>
    </message>
    <message>
        <source>%1 reads pendulum no. %2 (VertexIndex), which is out of range, so it is always 0</source>
        <translation>%1 读取的摆锤No %2（VertexIndex）超出范围，因此始终为 0</translation>
    </message>
    <message>
        <source>%1 is a translation output, which always gives 0</source>
        <translation>%1 是平移输出，结果始终为 0</translation>
    </message>
    <message>
        <source>it reads %1, which “%2” drives later in the list, so it does not see that swing</source>
        <translation>读取的 %1 由列表中靠后的“%2”驱动，因此读不到该摆动</translation>
    </message>
    <message>
        <source>it blends into %1, which “%2” drives too</source>
        <translation>混合写入 %1，而“%2”也在驱动该参数</translation>
    </message>
    <message>
        <source>it overwrites %1 at full influence, which wipes out what “%2” writes there</source>
        <translation>以最大影响度覆盖 %1，会抹掉“%2”写入的值</translation>
    </message>
    <message>
        <source>group “%1”</source>
        <translation>组“%1”</translation>
    </message>
    <message>
        <source>%1 reaches %2% and sticks at its end for %3 s</source>
        <translation>%1 达到 %2%，并在极限处卡住 %3 秒</translation>
    </message>
    <message>
        <source>it loops over the top, so %1 jumps from end to end</source>
        <translation>摆锤翻过了最高点，导致 %1 在两端之间跳变</translation>
    </message>
    <message>
        <source>%1 still swings by %2% of its range %3 s after the motion has ended</source>
        <translation>动作结束 %3 秒后，%1 的摆幅仍有其范围的 %2%</translation>
    </message>
    <message>
        <source>%1 differs by %2% from one display&apos;s rate to another</source>
        <translation>%1 在不同显示器刷新率下相差 %2%</translation>
    </message>
    <message>
        <source>%1 shapes no mesh, and no group reads it</source>
        <translation>%1 不影响任何网格的形状，也没有组读取它</translation>
    </message>
    <message>
        <source>Set 60 fps</source>
        <translation>设为 60 fps</translation>
    </message>
    <message>
        <source>Scale to Fit</source>
        <translation>适配倍率</translation>
    </message>
    <message>
        <source>Weaken Inputs</source>
        <translation>减弱输入</translation>
    </message>
    <message>
        <source>Lower Mobility</source>
        <translation>降低摇摆度</translation>
    </message>
    <message>
        <source>Move Below It</source>
        <translation>移到其下方</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>分配新 ID</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>改为角度</translation>
    </message>
    <message>
        <source>Read the Tip</source>
        <translation>读取末端</translation>
    </message>
    <message>
        <source>Fit Its Scale</source>
        <translation>适配其倍率</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>将其关闭</translation>
    </message>
    <message>
        <source>Remove the Output</source>
        <translation>移除该输出</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉动</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>点头</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>歪头</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>眨眼</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>the original is never written over; give the copy another name</source>
        <translation>不会覆盖原文件；请为副本另取一个名称</translation>
    </message>
    <message>
        <source>that would make too many keyforms, so nothing was changed</source>
        <translation>这会产生过多的关键形状，因此未作任何更改</translation>
    </message>
    <message>
        <source>the eyes are shut in the art, so that is taken as the blink, and the lids are opened at rest</source>
        <translation>原画中眼睛是闭着的，因此将其作为眨眼形状，默认状态下会睁开眼睑</translation>
    </message>
    <message>
        <source>any sounds and user data of the original model are left out</source>
        <translation>原模型的声音和用户数据不会被导出</translation>
    </message>
    <message>
        <source>“%1” is a part; delete what is in it instead</source>
        <translation>“%1”是部件；请改为删除其中的内容</translation>
    </message>
    <message>
        <source>there is no simulation %1</source>
        <translation>没有模拟 %1</translation>
    </message>
    <message>
        <source>there is no collider %1</source>
        <translation>没有碰撞体 %1</translation>
    </message>
    <message>
        <source>those meshes are in another simulation already</source>
        <translation>这些网格已属于另一个模拟</translation>
    </message>
    <message>
        <source>a piece holds at most %1 touches of a brush; clear some of the paint</source>
        <translation>一个模拟体最多容纳 %1 笔；请清除部分涂绘</translation>
    </message>
    <message>
        <source>there is no skeleton %1</source>
        <translation>没有骨骼 %1</translation>
    </message>
    <message>
        <source>a skeleton takes from 2 to %1 joints</source>
        <translation>骨骼需要 2 到 %1 个关节</translation>
    </message>
    <message>
        <source>there is no swing %1</source>
        <translation>没有摆动 %1</translation>
    </message>
    <message>
        <source>that does not cure it, so nothing was changed</source>
        <translation>这样无法解决问题，因此未作更改</translation>
    </message>
    <message>
        <source>another group would then come before one that it reads</source>
        <translation>那样会使另一个组排在它所读取的组之前</translation>
    </message>
    <message>
        <source>the list cannot be empty</source>
        <translation>列表不能为空</translation>
    </message>
    <message>
        <source>one is left as it was</source>
        <translation>有一项保持原样</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>it has no physics file yet; pass a path</source>
        <translation>尚无物理文件；请指定路径</translation>
    </message>
    <message>
        <source>no model3.json beside it needs the link</source>
        <translation>旁边没有需要此链接的 model3.json</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Link the Physics</source>
        <translation>链接物理文件</translation>
    </message>
    <message>
        <source>the document has a model already</source>
        <translation>文档已有模型</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>指定模型</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>without a model, only the range of a parameter that a group names can be set</source>
        <translation>没有模型时，只能设置组所用参数的范围</translation>
    </message>
    <message>
        <source>Change Parameter</source>
        <translation>更改参数</translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation>新建参数</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>删除参数</translation>
    </message>
    <message>
        <source>give either before or by</source>
        <translation>请指定 before 或 by 之一</translation>
    </message>
    <message>
        <source>Move Group</source>
        <translation>移动组</translation>
    </message>
    <message>
        <source>Delete Group</source>
        <translation>删除组</translation>
    </message>
    <message>
        <source>Restore Generated Values</source>
        <translation>恢复生成值</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>新建组</translation>
    </message>
    <message>
        <source>Copy Group</source>
        <translation>复制组</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>更改组</translation>
    </message>
    <message>
        <source>Reorder the Groups</source>
        <translation>重新排列组</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the groups that name it are invalid</source>
        <translation>模型没有参数 %1，因此使用它的组无效</translation>
    </message>
    <message>
        <source>“%1” is switched off, as an imported group drives its output</source>
        <translation>导入的组驱动了同一输出，因此已关闭“%1”</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>导入物理</translation>
    </message>
    <message>
        <source>there is no preset “%1” of that kind</source>
        <translation>没有该类型的预设“%1”</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>预设需要名称</translation>
    </message>
    <message>
        <source>Apply Preset “%1”</source>
        <translation>应用预设“%1”</translation>
    </message>
    <message>
        <source>List the Presets</source>
        <translation>列出预设</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Import Presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Export Presets</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>Change Segment</source>
        <translation>更改节</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>添加节</translation>
    </message>
    <message>
        <source>Delete Segment</source>
        <translation>删除节</translation>
    </message>
    <message>
        <source>Move Segment</source>
        <translation>移动节</translation>
    </message>
    <message>
        <source>“%1” has no such input</source>
        <translation>“%1”没有该输入</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Change Input</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>Remove Input</source>
        <translation>移除输入</translation>
    </message>
    <message>
        <source>Add Output</source>
        <translation>添加输出</translation>
    </message>
    <message>
        <source>Change Output</source>
        <translation>更改输出</translation>
    </message>
    <message>
        <source>Remove Output</source>
        <translation>移除输出</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>更改部位</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>重新载入原画</translation>
    </message>
    <message>
        <source>Mesh density</source>
        <translation>网格密度</translation>
    </message>
    <message>
        <source>Change Mesh Density</source>
        <translation>更改网格密度</translation>
    </message>
    <message>
        <source>expected %1 offsets, one for each point</source>
        <translation>需要 %1 个偏移量，每个点一个</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键点</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除关键点</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Turn or Scale Deformer</source>
        <translation>旋转或缩放变形器</translation>
    </message>
    <message>
        <source>Mirror Keyform</source>
        <translation>镜像关键形状</translation>
    </message>
    <message>
        <source>Change Keyform</source>
        <translation>更改关键形状</translation>
    </message>
    <message>
        <source>give either deformer or part</source>
        <translation>请指定 deformer 或 part 之一</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no mask</source>
        <translation>“%1”不是网格，因此没有蒙版</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>重命名对象</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Move Object</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Add Warp Deformer</source>
        <translation>添加弯曲变形器</translation>
    </message>
    <message>
        <source>Add Rotation Deformer</source>
        <translation>添加旋转变形器</translation>
    </message>
    <message>
        <source>Change Mask</source>
        <translation>更改蒙版</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>Change Object</source>
        <translation>更改对象</translation>
    </message>
    <message>
        <source>Add Deformer</source>
        <translation>添加变形器</translation>
    </message>
    <message>
        <source>a skeleton keeps its meshes; delete it, and put a new one</source>
        <translation>骨骼的网格不能更改；请删除后重新创建</translation>
    </message>
    <message>
        <source>“%1” has a skeleton already</source>
        <translation>“%1”已有骨骼</translation>
    </message>
    <message>
        <source>Change Skeleton</source>
        <translation>更改骨骼</translation>
    </message>
    <message>
        <source>Add Skeleton</source>
        <translation>添加骨骼</translation>
    </message>
    <message>
        <source>Remove Skeleton</source>
        <translation>移除骨骼</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>更改摆动</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>添加摆动</translation>
    </message>
    <message>
        <source>Turn Swing into Keyforms</source>
        <translation>将摆动转为关键形状</translation>
    </message>
    <message>
        <source>Remove Swing</source>
        <translation>移除摆动</translation>
    </message>
    <message>
        <source>Add Simulation</source>
        <translation>添加模拟</translation>
    </message>
    <message>
        <source>Delete Simulation</source>
        <translation>删除模拟</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Change Simulation</source>
        <translation>更改模拟</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>添加碰撞体</translation>
    </message>
    <message>
        <source>Delete Collider</source>
        <translation>删除碰撞体</translation>
    </message>
    <message>
        <source>Change Collider</source>
        <translation>更改碰撞体</translation>
    </message>
    <message>
        <source>Change Wind</source>
        <translation>更改风</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>节数</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>mobility</source>
        <translation>摇摆度</translation>
    </message>
    <message>
        <source>reaction speed</source>
        <translation>反应速度</translation>
    </message>
    <message>
        <source>convergence speed</source>
        <translation>收敛速度</translation>
    </message>
    <message>
        <source>%1 of segment %2</source>
        <translation>第 %2 节的%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>influence</source>
        <translation>影响度</translation>
    </message>
    <message>
        <source>invert %1</source>
        <translation>反转 %1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>pendulum no.</source>
        <translation>摆锤No</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>free wiring on</source>
        <translation>自由连接开</translation>
    </message>
    <message>
        <source>free wiring off</source>
        <translation>自由连接关</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>add input %1</source>
        <translation>添加输入 %1</translation>
    </message>
    <message>
        <source>remove input %1</source>
        <translation>移除输入 %1</translation>
    </message>
    <message>
        <source>add output %1</source>
        <translation>添加输出 %1</translation>
    </message>
    <message>
        <source>remove output %1</source>
        <translation>移除输出 %1</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Frame rate %1 → %2</source>
        <translation>帧率 %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个组</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>give either take, or source and number</source>
        <translation>请指定 take，或指定 source 和 number</translation>
    </message>
    <message>
        <source>expected pairs of a time and a value, with the times in order from 0</source>
        <translation>需要成对的时间和值，时间从 0 起依次排列</translation>
    </message>
    <message>
        <source>Record Take</source>
        <translation>录制片段</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>导入片段</translation>
    </message>
    <message>
        <source>Keep Take</source>
        <translation>保留片段</translation>
    </message>
    <message>
        <source>Rename Take</source>
        <translation>重命名片段</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>导出片段</translation>
    </message>
    <message>
        <source>Fit Scale</source>
        <translation>适配倍率</translation>
    </message>
    <message>
        <source>Refit the groups for %1 fps</source>
        <translation>按 %1 fps 重新拟合各组</translation>
    </message>
    <message>
        <source>Change Frame Rate and Refit</source>
        <translation>更改帧率并重新拟合</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Tune the Feel</source>
        <translation>调整动感</translation>
    </message>
    <message>
        <source>there is not enough memory for that; close other programs and try again</source>
        <translation>内存不足；请关闭其他程序后重试</translation>
    </message>
    <message>
        <source>that group is not in the document</source>
        <translation>文档中没有该组</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 segments, and %3 inputs or outputs</source>
        <translation>“%1”最多可有 %2 节，输入或输出各 %3 个</translation>
    </message>
    <message>
        <source>a value of “%1” would be too large, or no number at all</source>
        <translation>“%1”的某个值会过大，或不再是数字</translation>
    </message>
    <message>
        <source>a generated group goes only with its source; switch it off instead</source>
        <translation>生成的组只能随其来源删除；请改为关闭它</translation>
    </message>
    <message>
        <source>only a generated group that has been edited can be restored</source>
        <translation>只有编辑过的生成组才能恢复</translation>
    </message>
    <message>
        <source>that is already the end of the list</source>
        <translation>已到列表尽头</translation>
    </message>
    <message>
        <source>a custom group has no generator</source>
        <translation>自定义组没有生成器</translation>
    </message>
    <message>
        <source>the frame rate must be from 0 to %1</source>
        <translation>帧率必须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>“%1” has no segment %2</source>
        <translation>“%1”没有第 %2 节</translation>
    </message>
    <message>
        <source>“%1” has only that segment, and a pendulum needs one</source>
        <translation>“%1”只有这一节，而摆锤至少需要一节</translation>
    </message>
    <message>
        <source>“%1” has no input %2</source>
        <translation>“%1”没有输入 %2</translation>
    </message>
    <message>
        <source>“%1” has no output %2</source>
        <translation>“%1”没有输出 %2</translation>
    </message>
    <message>
        <source>there is no parameter %1</source>
        <translation>没有参数 %1</translation>
    </message>
    <message>
        <source>the range of %1 comes from the model</source>
        <translation>%1 的范围来自模型</translation>
    </message>
    <message>
        <source>the minimum must be below the maximum</source>
        <translation>最小值必须小于最大值</translation>
    </message>
    <message>
        <source>a swing or a skeleton finds %1 by its id, so that cannot change</source>
        <translation>摆动或骨骼按 ID 查找 %1，因此不能更改 ID</translation>
    </message>
    <message>
        <source>“%1” belongs to a swing, a skeleton or a simulation, and goes when that is removed</source>
        <translation>“%1”属于某个摆动、骨骼或模拟，会随其一起移除</translation>
    </message>
    <message>
        <source>the project has no take “%1”</source>
        <translation>项目中没有片段“%1”</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>the groups or the rig changed while that was waiting its turn, so it was not done; do it again</source>
        <translation>等待期间组或绑定已更改，因此未执行；请再操作一次</translation>
    </message>
    <message>
        <source>an id takes 1 to %1 bytes, and no control characters</source>
        <translation>ID 须为 1 到 %1 字节，且不含控制字符</translation>
    </message>
    <message>
        <source>the range needs room for keys, with the default inside it</source>
        <translation>范围须能容纳关键点，且默认值须在其中</translation>
    </message>
    <message>
        <source>another parameter has the id %1</source>
        <translation>另一个参数的 ID 已是 %1</translation>
    </message>
    <message>
        <source>the keys of %1 would come too close together in that range</source>
        <translation>在该范围内，%1 的关键点会过于接近</translation>
    </message>
    <message>
        <source>%1 has blend shapes, so it can have no keys</source>
        <translation>%1 带有融合变形，因此不能有关键点</translation>
    </message>
    <message>
        <source>“%1” has no key on %2 there</source>
        <translation>“%1”在 %2 的该位置没有关键点</translation>
    </message>
    <message>
        <source>a keyform is mirrored across the default of %1, and its range has no other side for this one</source>
        <translation>关键形状以 %1 的默认值为轴镜像，而其范围内没有对应的另一侧</translation>
    </message>
    <message>
        <source>“%1” is a part, which has no keyforms</source>
        <translation>“%1”是部件，没有关键形状</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer</source>
        <translation>“%1”不是旋转变形器</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no draw order</source>
        <translation>“%1”不是网格，因此没有绘制顺序</translation>
    </message>
    <message>
        <source>that angle or scale is beyond what a model can hold</source>
        <translation>该角度或缩放超出了模型可容纳的范围</translation>
    </message>
    <message>
        <source>“%1” cannot go inside itself</source>
        <translation>“%1”不能放入其自身</translation>
    </message>
    <message>
        <source>“%1” is a part, and only meshes and deformers go into a deformer</source>
        <translation>“%1”是部件，只有网格和变形器才能放入变形器</translation>
    </message>
    <message>
        <source>a mesh cannot mask itself</source>
        <translation>网格不能作为自身的蒙版</translation>
    </message>
    <message>
        <source>the old %1 is kept as %2</source>
        <translation>原来的 %1 已保留为 %2</translation>
    </message>
    <message>
        <source>two different files would be written under this name</source>
        <translation>两个不同的文件会以此名称写入</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, so the files are back as they were before it</source>
        <translation>此处先前的保存或导出被中断，文件已恢复到之前的状态</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, and cannot be cleared up</source>
        <translation>此处先前的保存或导出被中断，且无法清理</translation>
    </message>
    <message>
        <source>that works only on meshes that were made here from layered art</source>
        <translation>此操作只适用于在此由分层原画生成的网格</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>settle time</source>
        <translation>稳定时间</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>first peak</source>
        <translation>首个峰值</translation>
    </message>
    <message>
        <source>invalid groups would be left out</source>
        <translation>无效的组将被略去</translation>
    </message>
    <message>
        <source>the original model does not have the rig that was edited here</source>
        <translation>原模型没有在此编辑的绑定</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>the model has no object with the id %1</source>
        <translation>模型中没有 ID 为 %1 的对象</translation>
    </message>
    <message>
        <source>a deformer that “%1” needs is hidden or switched off in this pose</source>
        <translation>“%1”所需的变形器在此姿势下已隐藏或关闭</translation>
    </message>
    <message>
        <source>nothing of the selection is drawn in the default pose</source>
        <translation>默认姿势下，所选内容均未绘制</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>形状记忆</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>held share</source>
        <translation>固定比例</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>gust size</source>
        <translation>阵风尺度</translation>
    </message>
    <message>
        <source>gust rate</source>
        <translation>阵风频率</translation>
    </message>
    <message>
        <source>layer shrink</source>
        <translation>逐层缩小</translation>
    </message>
    <message>
        <source>layer strength</source>
        <translation>逐层强度</translation>
    </message>
    <message>
        <source>it has changed on disk since it was read</source>
        <translation>读取之后它在磁盘上已被更改</translation>
    </message>
    <message>
        <source>it is outside the model&apos;s folder, %1</source>
        <translation>它位于模型文件夹 %1 之外</translation>
    </message>
    <message>
        <source>there is a preset “%1” already</source>
        <translation>已有预设“%1”</translation>
    </message>
    <message>
        <source>the write failed, and the old files could not all be put back yet; they will be when this folder is next opened</source>
        <translation>写入失败，且旧文件尚未全部还原；下次打开此文件夹时会还原</translation>
    </message>
    <message>
        <source>%1 outputs have scale 0, so they stay still</source>
        <translation>%1 个输出的倍率为 0，因此不会动</translation>
    </message>
    <message>
        <source>%1 outputs stay still, whichever of their inputs moves</source>
        <translation>无论哪个输入变化，%1 个输出都不会动</translation>
    </message>
    <message>
        <source>%1 groups swing far past the ends of their parameters, and stick there</source>
        <translation>%1 个组的摆动远超参数两端，并卡在那里</translation>
    </message>
    <message>
        <source>%1 groups loop over the top, so their outputs jump from end to end</source>
        <translation>%1 个组会翻过顶点，输出因此在两端之间跳变</translation>
    </message>
    <message>
        <source>%1 groups go on swinging long after the motion has ended</source>
        <translation>%1 个组在动作结束很久之后仍在摆动</translation>
    </message>
    <message>
        <source>%1 groups swing differently on a slow or uneven display</source>
        <translation>%1 个组在较慢或帧率不稳的显示器上摆动不同</translation>
    </message>
    <message>
        <source>%1 outputs shape no mesh, and no group reads them</source>
        <translation>%1 个输出不影响任何网格，也没有组读取</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that face tracking sets</source>
        <translation>%1 个输出覆盖了面部追踪所设置的参数</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that a motion or an expression sets</source>
        <translation>%1 个输出覆盖了动作或表情所设置的参数</translation>
    </message>
    <message>
        <source>%1 outputs wipe out what an earlier group writes</source>
        <translation>%1 个输出抹去了前面的组写入的值</translation>
    </message>
    <message>
        <source>%1 outputs blend into what an earlier group writes</source>
        <translation>%1 个输出与前面的组写入的值混合</translation>
    </message>
    <message>
        <source>%1 inputs are driven later in the list, so they miss that swing</source>
        <translation>%1 个输入由列表中靠后的组驱动，因此收不到该摆动</translation>
    </message>
    <message>
        <source>%1 groups name a parameter that the model lacks</source>
        <translation>%1 个组使用了模型没有的参数</translation>
    </message>
    <message>
        <source>%1 things name ids that the model lacks, and nothing happens for those</source>
        <translation>%1 处引用了模型没有的 ID，这些部分不会有任何效果</translation>
    </message>
    <message>
        <source>%1 motions have their curves out of order, so only some of them play</source>
        <translation>%1 个动作的曲线顺序有误，因此只会播放一部分</translation>
    </message>
    <message>
        <source>%1 sounds are missing</source>
        <translation>缺少 %1 个声音</translation>
    </message>
    <message>
        <source>%1 motions are missing or damaged, and never play</source>
        <translation>%1 个动作缺失或损坏，不会播放</translation>
    </message>
    <message>
        <source>%1 textures are missing or damaged</source>
        <translation>%1 个纹理缺失或损坏</translation>
    </message>
    <message>
        <source>the EyeBlink and LipSync groups are empty, so the model neither blinks nor moves its lips by itself</source>
        <translation>EyeBlink 和 LipSync 组为空，因此模型不会自动眨眼或对口型</translation>
    </message>
    <message>
        <source>%1 findings like this one</source>
        <translation>%1 个同类问题</translation>
    </message>
    <message>
        <source>the curves are not in the order Model, Parameter, PartOpacity, so runtimes stop at the first that is out of order</source>
        <translation>曲线未按 Model、Parameter、PartOpacity 排序，运行时会在第一条顺序有误的曲线处停止</translation>
    </message>
    <message>
        <source>a curve has the Target %1, which does not exist, so that curve does nothing</source>
        <translation>某条曲线的 Target %1 不存在，因此该曲线不起作用</translation>
    </message>
    <message>
        <source>PhysicsDictionary names fewer groups than there are, on which Unity&apos;s importer fails</source>
        <translation>PhysicsDictionary 列出的组少于实际数量，Unity 导入器会因此失败</translation>
    </message>
    <message>
        <source>%1 has data for the meshes %2, which the model lacks, so the host never gets it</source>
        <translation>%1 含有网格 %2 的数据，但模型没有这些网格，宿主不会收到</translation>
    </message>
    <message>
        <source>the user data %1 is missing, so the host gets none</source>
        <translation>缺少用户数据 %1，宿主不会收到任何数据</translation>
    </message>
    <message>
        <source>the user data cannot be read, so the host gets none</source>
        <translation>无法读取用户数据，宿主不会收到任何数据</translation>
    </message>
    <message>
        <source>%1 does not name %2, which lies beside it, so nothing swings</source>
        <translation>%1 未引用旁边的 %2，因此不会有任何摆动</translation>
    </message>
    <message>
        <source>a texture is white, or the model does not load</source>
        <translation>纹理会显示为白色，或模型无法加载</translation>
    </message>
    <message>
        <source>a motion never plays</source>
        <translation>有一个动作不会播放</translation>
    </message>
    <message>
        <source>an expression never shows</source>
        <translation>有一个表情不会显示</translation>
    </message>
    <message>
        <source>nothing swings</source>
        <translation>不会有任何摆动</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, so it does nothing</source>
        <translation>原生运行时会直接丢弃此文件，因此它不起作用</translation>
    </message>
    <message>
        <source>some runtimes may not read this file</source>
        <translation>某些运行时可能无法读取此文件</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Fill It</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Write It Lower</source>
        <translation>以较低版本写入</translation>
    </message>
    <message>
        <source>Use the Nearest Blend Modes</source>
        <translation>使用最接近的混合模式</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Rewrite the Name</source>
        <translation>改写名称</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>no physics</source>
        <translation>无物理</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>重新计数</translation>
    </message>
    <message>
        <source>Sort the Curves</source>
        <translation>排序曲线</translation>
    </message>
    <message>
        <source>the same curves, in the order that runtimes need</source>
        <translation>曲线不变，按运行时所需的顺序排列</translation>
    </message>
    <message>
        <source>Rewrite It</source>
        <translation>重写</translation>
    </message>
    <message>
        <source>the same values, laid out as Cubism Editor does</source>
        <translation>数值不变，按 Cubism Editor 的格式排版</translation>
    </message>
    <message>
        <source>each group without a name gets its id as one</source>
        <translation>没有名称的组以其 ID 作为名称</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>widest bend %1° → %2°</source>
        <translation>最大弯角 %1° → %2°</translation>
    </message>
    <message>
        <source>lasting swing %1% → %2%</source>
        <translation>残余摆动 %1% → %2%</translation>
    </message>
    <message>
        <source>peak %1% → %2%</source>
        <translation>峰值 %1% → %2%</translation>
    </message>
    <message>
        <source>the expression “%1” sets %2, which the model lacks, so nothing happens there</source>
        <translation>表情“%1”设置了模型没有的 %2，该部分不会有效果</translation>
    </message>
    <message>
        <source>the motion “%1” moves %2, which the model lacks, so nothing happens there</source>
        <translation>动作“%1”驱动了模型没有的 %2，该部分不会有效果</translation>
    </message>
    <message>
        <source>the %1 switches the parts %2, which the model lacks, so nothing happens there</source>
        <translation>%1 切换了模型没有的部件 %2，该部分不会有效果</translation>
    </message>
    <message>
        <source>the hit area “%1” is the mesh %2, which the model lacks, so touching it does nothing</source>
        <translation>触碰区域“%1”指向模型没有的网格 %2，触碰它不会有反应</translation>
    </message>
    <message>
        <source>the group %1 lists %2, which the model lacks, so nothing happens there</source>
        <translation>组 %1 列出了模型没有的 %2，该部分不会有效果</translation>
    </message>
    <message>
        <source>the EyeBlink group is empty, so the model does not blink by itself</source>
        <translation>EyeBlink 组为空，因此模型不会自动眨眼</translation>
    </message>
    <message>
        <source>the LipSync group is empty, so the mouth does not follow speech</source>
        <translation>LipSync 组为空，因此嘴不会随语音而动</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads the moc3 and poses it as Furiko does: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1 能加载此 moc3，姿势与 Furiko 一致：在 %4 个姿势中，最大差异为 %2 像素，不透明度差异为 %3</translation>
    </message>
    <message>
        <source>Cubism Core %1 poses the model otherwise than Furiko does, as at the mesh %5: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1 得出的姿势与 Furiko 不同，例如网格 %5：在 %4 个姿势中，最大差异为 %2 像素，不透明度差异为 %3</translation>
    </message>
    <message>
        <source>this cannot be loaded as a Cubism Core library: %1</source>
        <translation>无法作为 Cubism Core 库加载：%1</translation>
    </message>
    <message>
        <source>Cubism Core %1 refuses the moc3 in %2, so the model does not load there</source>
        <translation>Cubism Core %1 在 %2 中拒绝了此 moc3，模型在那里无法加载</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads moc3 versions up to %2, and this one has version %3</source>
        <translation>Cubism Core %1 最高可加载版本 %2 的 moc3，而此文件为版本 %3</translation>
    </message>
    <message>
        <source>Cubism Core crashed or stopped answering</source>
        <translation>Cubism Core 已崩溃或停止响应</translation>
    </message>
    <message>
        <source>Cubism Core finds other objects or vertices in the moc3 than Furiko does</source>
        <translation>Cubism Core 在 moc3 中找到的对象或顶点与 Furiko 不同</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what face tracking sets there is lost or jitters</source>
        <translation>物理最后运行并覆盖 %1，因此面部追踪设置的值会丢失或抖动</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what “%2” does with it is lost</source>
        <translation>物理最后运行并覆盖 %1，因此“%2”对它的作用会丢失</translation>
    </message>
    <message>
        <source>the moc3 has version %1, which takes Cubism Core %2 or later; in Core %3 the model does not load</source>
        <translation>此 moc3 为版本 %1，需要 Cubism Core %2 或更高；在 Core %3 中模型无法加载</translation>
    </message>
    <message>
        <source>the meshes use %1 different lists of masks; beyond %2 the clipping is wrong, unless the host adds mask buffers</source>
        <translation>网格使用了 %1 种不同的蒙版组合；超过 %2 种时，除非宿主增加蒙版缓冲区，否则剪贴会出错</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and many phones load none over 8192</source>
        <translation>纹理为 %1×%2，许多手机无法加载超过 8192 的纹理</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and WebGL 1 has mipmaps only for powers of two, so it shimmers when it is drawn small</source>
        <translation>纹理为 %1×%2，而 WebGL 1 只为 2 的幂提供 mipmap，因此缩小绘制时会闪烁</translation>
    </message>
    <message>
        <source>“%1” is glued to “%2”, which is switched off in some poses; runtimes may differ in where they draw it then</source>
        <translation>“%1”粘合到了在某些姿势下会关闭的“%2”；此时各运行时绘制的位置可能不同</translation>
    </message>
    <message>
        <source>the rotation “%1” is in the warp “%2”, which is collapsed in some poses; runtimes may differ in how they turn it then</source>
        <translation>旋转“%1”位于在某些姿势下会塌缩的弯曲“%2”中；此时各运行时的旋转可能不同</translation>
    </message>
    <message>
        <source>%1 stays still, whichever of its inputs moves</source>
        <translation>无论哪个输入变化，%1 都不会动</translation>
    </message>
    <message>
        <source>%1 has scale 0, so it stays still</source>
        <translation>%1 的倍率为 0，因此不会动</translation>
    </message>
    <message>
        <source>--core needs a model, and this has none</source>
        <translation>--core 需要模型，而此文件没有</translation>
    </message>
    <message>
        <source>the check has no such finding now; run it again</source>
        <translation>当前没有此问题；请重新检查</translation>
    </message>
    <message>
        <source>no fix for that would do more good than harm</source>
        <translation>没有利大于弊的修复方法</translation>
    </message>
    <message>
        <source>an error cannot be marked as intended</source>
        <translation>错误不能标记为有意为之</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>Repair the Files</source>
        <translation>修复文件</translation>
    </message>
    <message>
        <source>Mark as Intended</source>
        <translation>标记为有意为之</translation>
    </message>
    <message>
        <source>Mark as Not Intended</source>
        <translation>取消有意为之的标记</translation>
    </message>
    <message>
        <source>Change the Target</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>the model was not tried in Cubism Core</source>
        <translation>未能在 Cubism Core 中试用模型</translation>
    </message>
    <message>
        <source>the inputs and outputs of %1 went with it; groups affected: %2</source>
        <translation>%1 的输入和输出已一并删除；受影响的组：%2</translation>
    </message>
    <message>
        <source>two groups would have the id %1, and streaming apps tell groups apart by id</source>
        <translation>两个组的 ID 都会是 %1，而直播应用按 ID 区分组</translation>
    </message>
    <message>
        <source>“%1” has a key there already</source>
        <translation>“%1”在该处已有关键点</translation>
    </message>
    <message>
        <source>the other side of “%1” is a mirror of this pose already</source>
        <translation>“%1”的另一侧已是此姿势的镜像</translation>
    </message>
    <message>
        <source>add a key on %1 at %2</source>
        <translation>在 %1 的 %2 处添加关键点</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no blend mode</source>
        <translation>“%1”不是网格，因此没有混合模式</translation>
    </message>
    <message>
        <source>Change Blend Mode</source>
        <translation>更改混合模式</translation>
    </message>
    <message>
        <source>the archive would unpack to over %1 MB, which is the limit</source>
        <translation>压缩包解压后会超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the archive names a path outside itself: %1</source>
        <translation>压缩包引用了其自身之外的路径：%1</translation>
    </message>
    <message>
        <source>the archive has too many files; the limit is %1</source>
        <translation>压缩包中的文件过多；上限为 %1</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2, in another Unicode form or case; Linux, Android and the web will not find it</source>
        <translation>引用的是 %1，但文件是 Unicode 形式或大小写不同的 %2；Linux、Android 和网页上会找不到</translation>
    </message>
    <message>
        <source>it names %1 with a backslash, which works only on Windows</source>
        <translation>引用 %1 时使用了反斜杠，只在 Windows 上有效</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; only a web server will find it</source>
        <translation>引用的是 %1，但文件是 %2；只有网页服务器能找到它</translation>
    </message>
    <message>
        <source>the %1 is damaged or cut off</source>
        <translation>%1 已损坏或不完整</translation>
    </message>
    <message>
        <source>the picture is too large; the limit is %1 pixels each way</source>
        <translation>图片过大；长宽上限各为 %1 像素</translation>
    </message>
    <message>
        <source>the file would be too large to be read again; the limits are %1 MB and %2 values</source>
        <translation>文件会过大而无法再次读取；上限为 %1 MB 和 %2 个值</translation>
    </message>
    <message>
        <source>the name must end in physics3.json, model3.json, .zip or .furiko</source>
        <translation>名称必须以 physics3.json、model3.json、.zip 或 .furiko 结尾</translation>
    </message>
    <message>
        <source>these files lie with the model but are not delivered: %1</source>
        <translation>这些文件与模型放在一起，但不会交付：%1</translation>
    </message>
    <message>
        <source>a file of the model is left out</source>
        <translation>略去了模型的一个文件</translation>
    </message>
    <message>
        <source>%1 lay outside the model&apos;s folder, and is delivered as %2</source>
        <translation>%1 位于模型文件夹之外，将作为 %2 交付</translation>
    </message>
    <message>
        <source>another model here has its own %1, so this one&apos;s is called %2</source>
        <translation>此处的另一个模型已有 %1，因此本模型的文件命名为 %2</translation>
    </message>
    <message>
        <source>the zip has no model3.json and no moc3</source>
        <translation>zip 中没有 model3.json，也没有 moc3</translation>
    </message>
    <message>
        <source>the zip has %1 models, and %2 was opened; unpack it to open another</source>
        <translation>zip 中有 %1 个模型，已打开 %2；要打开其他模型，请先解压</translation>
    </message>
    <message>
        <source>no model3.json names it, so its textures and other files were found by their names; an export has one</source>
        <translation>没有 model3.json 引用它，因此按名称查找了纹理和其他文件；导出时会带上一个</translation>
    </message>
    <message>
        <source>the folder has no model3.json and no moc3</source>
        <translation>文件夹中没有 model3.json，也没有 moc3</translation>
    </message>
    <message>
        <source>the folder has %1 %2 files; open the one that you mean</source>
        <translation>文件夹中有 %1 个 %2 文件；请打开所需的那一个</translation>
    </message>
    <message>
        <source>the layer “%1” has the blend mode %2, which Cubism Core 5 lacks, so it gets the nearest that every runtime has: %3</source>
        <translation>图层“%1”的混合模式 %2 在 Cubism Core 5 中不存在，因此改用所有运行时都有的最接近的模式：%3</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is repaired</source>
        <translation>在修复之前，Cubism 运行时可能无法读取此文件</translation>
    </message>
    <message>
        <source>it names %1, which is missing wherever the folder alone is sent; an export to another folder brings it in</source>
        <translation>它引用了 %1，只发送文件夹时该文件会缺失；导出到其他文件夹时会将其收入其中</translation>
    </message>
    <message>
        <source>a file could not be repaired</source>
        <translation>有一个文件无法修复</translation>
    </message>
    <message>
        <source>“%1” has no output to be named after</source>
        <translation>“%1”没有可用于命名的输出</translation>
    </message>
    <message>
        <source>Name Groups by What They Move</source>
        <translation>按所驱动的内容命名组</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>amount ×%1</source>
        <translation>幅度 ×%1</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>bounce ×%1</source>
        <translation>弹性 ×%1</translation>
    </message>
    <message>
        <source>Adjust the Feel</source>
        <translation>调整手感</translation>
    </message>
    <message>
        <source>choose at least one parameter for it to move</source>
        <translation>请至少选择一个要驱动的参数</translation>
    </message>
    <message>
        <source>choose the parameter that it reads</source>
        <translation>请选择要读取的参数</translation>
    </message>
    <message>
        <source>this recipe reads %1, which the model does not have</source>
        <translation>此配方需要读取 %1，但模型中没有</translation>
    </message>
    <message>
        <source>%1 can be used only once here</source>
        <translation>%1 在这里只能使用一次</translation>
    </message>
    <message>
        <source>“%1” drives %2 already</source>
        <translation>“%1”已经在驱动 %2</translation>
    </message>
    <message>
        <source>the clip shows the first %1 seconds of the take</source>
        <translation>短片只包含片段的前 %1 秒</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>导出短片</translation>
    </message>
    <message>
        <source>reaches %1%, was %2%</source>
        <translation>幅度 %1%（原为 %2%）</translation>
    </message>
    <message>
        <source>peaks after %1 s, was %2 s</source>
        <translation>%1 秒到达峰值（原为 %2 秒）</translation>
    </message>
    <message>
        <source>swings once in %1 s, was %2 s</source>
        <translation>周期 %1 秒（原为 %2 秒）</translation>
    </message>
    <message>
        <source>takes over 6 s to settle, was %1 s</source>
        <translation>超过 6 秒才稳定（原为 %1 秒）</translation>
    </message>
    <message>
        <source>settles in %1 s, was over 6 s</source>
        <translation>%1 秒稳定（原超过 6 秒）</translation>
    </message>
    <message>
        <source>settles in %1 s, was %2 s</source>
        <translation>%1 秒稳定（原为 %2 秒）</translation>
    </message>
    <message>
        <source>no longer moves</source>
        <translation>不再运动</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>feels the same</source>
        <translation>手感不变</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>is added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>is switched on</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>is switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>is removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>give either state, or path and revision</source>
        <translation>请给出 state，或者 path 和 revision</translation>
    </message>
    <message>
        <source>out of the folder</source>
        <translation>移出文件夹</translation>
    </message>
    <message>
        <source>into the folder %1</source>
        <translation>移入文件夹 %1</translation>
    </message>
    <message>
        <source>the clipboard holds no group; copy one first</source>
        <translation>剪贴板中没有组，请先复制一个</translation>
    </message>
    <message>
        <source>the copied group does not move, so it has no feel</source>
        <translation>复制的组不会运动，因此没有手感</translation>
    </message>
    <message>
        <source>that pendulum was tuned at another frame rate, so it swings differently here; paste its feel to match it</source>
        <translation>该摆锤是在其他帧率下调整的，在这里摆动会不同；粘贴手感即可一致</translation>
    </message>
    <message>
        <source>“%1” cannot quite take that feel, and has the nearest one</source>
        <translation>“%1”无法完全达到该手感，已使用最接近的</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>粘贴手感</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>粘贴输入</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>粘贴摆锤</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Link as a Family</source>
        <translation>链接为家族</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>离开家族</translation>
    </message>
    <message>
        <source>Override a Value</source>
        <translation>单独设置数值</translation>
    </message>
    <message>
        <source>Follow the Master</source>
        <translation>跟随主组</translation>
    </message>
    <message>
        <source>Suggest Families</source>
        <translation>推荐家族</translation>
    </message>
    <message>
        <source>Sort into Folders</source>
        <translation>整理到文件夹</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the imported groups do without it</source>
        <translation>模型没有参数 %1，导入的组将不使用它</translation>
    </message>
    <message>
        <source>this recipe does not take it</source>
        <translation>此配方不接受该项</translation>
    </message>
    <message>
        <source>New from Recipe</source>
        <translation>按配方新建</translation>
    </message>
    <message>
        <source>a family needs another group besides its master</source>
        <translation>家族除主组外还需要其他组</translation>
    </message>
    <message>
        <source>none of these groups is in a family</source>
        <translation>这些组都不在家族中</translation>
    </message>
    <message>
        <source>none of these groups follows a master</source>
        <translation>这些组都没有跟随主组</translation>
    </message>
    <message>
        <source>these groups move no named part, and their parameters are in no folder</source>
        <translation>这些组不驱动任何部件，其参数也不在文件夹中</translation>
    </message>
    <message>
        <source>none of these groups feeds another</source>
        <translation>这些组都没有驱动其他组</translation>
    </message>
    <message>
        <source>Long chain</source>
        <translation>长链</translation>
    </message>
    <message>
        <source>A lock, a braid or a tail that bends along its length, with a segment for each parameter.</source>
        <translation>沿全长弯曲的发束、辫子或尾巴，每个参数一节。</translation>
    </message>
    <message>
        <source>Parameters, from the root to the tip</source>
        <translation>参数（从根部到末端）</translation>
    </message>
    <message>
        <source>The eyes wobble after a blink, and the highlights a moment later.</source>
        <translation>眨眼后眼睛晃动，高光稍后跟上。</translation>
    </message>
    <message>
        <source>Eye shape</source>
        <translation>眼睛形状</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>Vertical bounce</source>
        <translation>上下弹跳</translation>
    </message>
    <message>
        <source>Something soft bobs when the head or the body rises and falls.</source>
        <translation>头部或身体起伏时，柔软的部分随之弹动。</translation>
    </message>
    <message>
        <source>Parameters that bounce</source>
        <translation>弹跳的参数</translation>
    </message>
    <message>
        <source>Delayed follow</source>
        <translation>延迟跟随</translation>
    </message>
    <message>
        <source>One parameter copies another a moment late, as the body follows the head.</source>
        <translation>一个参数稍晚地跟随另一个，就像身体跟随头部。</translation>
    </message>
    <message>
        <source>Parameters that follow</source>
        <translation>跟随的参数</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>被跟随的参数</translation>
    </message>
    <message>
        <source>Ear twitch</source>
        <translation>耳朵抖动</translation>
    </message>
    <message>
        <source>The ears give a quick flick on each blink.</source>
        <translation>每次眨眼时耳朵快速抖一下。</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>裙子</translation>
    </message>
    <message>
        <source>A skirt sways with the body and flares when it drops.</source>
        <translation>裙子随身体摆动，身体下沉时张开。</translation>
    </message>
    <message>
        <source>Sideways, from the waist to the hem</source>
        <translation>横向（从腰部到裙摆）</translation>
    </message>
    <message>
        <source>Pendant</source>
        <translation>吊坠</translation>
    </message>
    <message>
        <source>An earring or a charm hangs straight down and swings for a long time.</source>
        <translation>耳环或挂饰垂直下垂，并长时间摆动。</translation>
    </message>
    <message>
        <source>Swing with a switch</source>
        <translation>带开关的摆动</translation>
    </message>
    <message>
        <source>A swing that stops while a toggle is at the end away from its default.</source>
        <translation>当开关位于与默认值相反的一端时，摆动停止。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>it is too weak to see at real head movement: %1 moves by %2% at most</source>
        <translation>在真实的头部动作下太弱，看不出来：%1 最多只动 %2%</translation>
    </message>
    <message>
        <source>%1 trembles by %2% from tracker noise, while the head keeps still</source>
        <translation>头部静止时，%1 因面捕噪声抖动 %2%</translation>
    </message>
    <message>
        <source>the name must end in .csv, motion3.json or .furiko</source>
        <translation>名称必须以 .csv、motion3.json 或 .furiko 结尾</translation>
    </message>
    <message>
        <source>no tracking input is mapped to any of its parameters</source>
        <translation>没有任何面捕输入映射到它的参数</translation>
    </message>
    <message>
        <source>--seconds takes a number</source>
        <translation>--seconds 需要一个数字</translation>
    </message>
    <message>
        <source>all scales ×%1</source>
        <translation>所有倍率 ×%1</translation>
    </message>
    <message>
        <source>returns without swinging; one swing took %1 s</source>
        <translation>不摆动直接返回；原来摆动一次需 %1 秒</translation>
    </message>
    <message>
        <source>swings once in %1 s; it returned without swinging</source>
        <translation>每 %1 秒摆动一次；原来不摆动直接返回</translation>
    </message>
    <message>
        <source>swings, and was still before</source>
        <translation>会摆动，原来是静止的</translation>
    </message>
    <message>
        <source>its order against a group that feeds it</source>
        <translation>与驱动它的组之间的顺序</translation>
    </message>
    <message>
        <source>even after the refit these groups swing noticeably differently, as the file was tuned at another frame rate: %1</source>
        <translation>由于文件是在另一帧率下调整的，重新拟合后这些组的摆动仍有明显差异：%1</translation>
    </message>
    <message>
        <source>this needs a take of a face: one that was recorded from a tracker, or one such as Talking</source>
        <translation>需要面部录制片段：从面捕录制的，或“说话”之类的</translation>
    </message>
    <message>
        <source>no face came in that time; %1 packets were taken and %2 dropped</source>
        <translation>这段时间内没有收到面部数据；接收 %1 个数据包，丢弃 %2 个</translation>
    </message>
    <message>
        <source>%1 packets were dropped, as malformed or from another address</source>
        <translation>已丢弃 %1 个格式错误或来自其他地址的数据包</translation>
    </message>
    <message>
        <source>nothing is mapped to %1</source>
        <translation>没有任何输入映射到 %1</translation>
    </message>
    <message>
        <source>VTube Studio plays at 30, 60 or 120 fps, or at its own rate, which is 0</source>
        <translation>VTube Studio 以 30、60、120 fps 或应用自身的帧率（0）播放</translation>
    </message>
    <message>
        <source>a model has at most %1 mappings</source>
        <translation>一个模型最多有 %1 个映射</translation>
    </message>
    <message>
        <source>Change Mapping</source>
        <translation>更改映射</translation>
    </message>
    <message>
        <source>Delete Mapping</source>
        <translation>删除映射</translation>
    </message>
    <message>
        <source>Change VTube Studio&apos;s Physics Settings</source>
        <translation>更改 VTube Studio 的物理设置</translation>
    </message>
    <message>
        <source>Fold Multipliers into Groups</source>
        <translation>将乘数并入组</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s folder was not found in Steam; name its folder Live2DModels</source>
        <translation>在 Steam 中找不到 VTube Studio 的文件夹；请指定它的 Live2DModels 文件夹</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>没有这个文件夹</translation>
    </message>
    <message>
        <source>this model has no folder of its own yet; export it whole, or install it into VTube Studio</source>
        <translation>此模型还没有自己的文件夹；请导出整个模型，或安装到 VTube Studio</translation>
    </message>
    <message>
        <source>Install into VTube Studio</source>
        <translation>安装到 VTube Studio</translation>
    </message>
    <message>
        <source>Save into the Model</source>
        <translation>保存到模型</translation>
    </message>
    <message>
        <source>this model was not found among VTube Studio&apos;s; use File ▸ Install into VTube Studio first</source>
        <translation>在 VTube Studio 的模型中找不到此模型；请先使用 文件 ▸ 安装到 VTube Studio</translation>
    </message>
    <message>
        <source>VTube Studio does not list this model; if it was just installed, restart VTube Studio</source>
        <translation>VTube Studio 未列出此模型；如果刚安装，请重启 VTube Studio</translation>
    </message>
    <message>
        <source>it names no physics file; use File ▸ Install into VTube Studio first</source>
        <translation>它没有指定物理文件；请先使用 文件 ▸ 安装到 VTube Studio</translation>
    </message>
    <message>
        <source>VTube Studio has loaded the model, but without its physics</source>
        <translation>VTube Studio 已加载模型，但没有加载物理</translation>
    </message>
    <message>
        <source>the physics is written, but the model was not loaded again</source>
        <translation>物理已写入，但模型没有重新加载</translation>
    </message>
    <message>
        <source>only the first %1 seconds of the take were played</source>
        <translation>只播放了片段的前 %1 秒</translation>
    </message>
    <message>
        <source>Connect to VTube Studio</source>
        <translation>连接到 VTube Studio</translation>
    </message>
    <message>
        <source>Send to VTube Studio</source>
        <translation>发送到 VTube Studio</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>恢复原始文件</translation>
    </message>
    <message>
        <source>Play in VTube Studio</source>
        <translation>在 VTube Studio 中播放</translation>
    </message>
    <message>
        <source>VTube Studio has no multiplier for these groups</source>
        <translation>VTube Studio 中这些组没有乘数</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 more multipliers</source>
        <translation>另外 %1 个乘数</translation>
    </message>
    <message>
        <source>VTube Studio has the physics of this model switched off.</source>
        <translation>VTube Studio 已关闭此模型的物理。</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>强度 %1</translation>
    </message>
    <message>
        <source>wind %1 (not shown here)</source>
        <translation>风 %1（此处不显示）</translation>
    </message>
    <message>
        <source>legacy physics (not shown here)</source>
        <translation>旧版物理（此处不显示）</translation>
    </message>
    <message>
        <source>its own frame rate</source>
        <translation>应用自身的帧率</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1.</source>
        <translation>VTube Studio 以 %1 播放。</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1, with %2.</source>
        <translation>VTube Studio 以 %1 播放，并带有 %2。</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings are passed over, and the default mappings are used</source>
        <translation>已跳过 VTube Studio 的设置，改用默认映射</translation>
    </message>
    <message>
        <source>“%1” is not an address that can be found</source>
        <translation>找不到地址“%1”</translation>
    </message>
    <message>
        <source>port %1 cannot be listened on: %2</source>
        <translation>无法监听端口 %1：%2</translation>
    </message>
    <message>
        <source>this source is taken only from this computer, so it has no other address</source>
        <translation>此来源只从本机接收，不能指定其他地址</translation>
    </message>
    <message>
        <source>VTube Studio does not answer; start it, and switch on “Allow Plugin API access” in its settings</source>
        <translation>VTube Studio 没有响应；请启动它，并在设置中打开“Allow Plugin API access”</translation>
    </message>
    <message>
        <source>switch on “Allow Plugin API access” in VTube Studio&apos;s settings</source>
        <translation>请在 VTube Studio 的设置中打开“Allow Plugin API access”</translation>
    </message>
    <message>
        <source>VTube Studio has stopped answering</source>
        <translation>VTube Studio 已停止响应</translation>
    </message>
    <message>
        <source>what answers on that port does not speak VTube Studio&apos;s API</source>
        <translation>该端口上响应的不是 VTube Studio 的 API</translation>
    </message>
    <message>
        <source>VTube Studio is still asking whether to allow a plugin; answer it first</source>
        <translation>VTube Studio 仍在询问是否允许插件；请先回答</translation>
    </message>
    <message>
        <source>no model is loaded in VTube Studio</source>
        <translation>VTube Studio 中没有加载模型</translation>
    </message>
    <message>
        <source>another plugin is moving the model in VTube Studio</source>
        <translation>另一个插件正在 VTube Studio 中控制模型</translation>
    </message>
    <message>
        <source>VTube Studio refuses, with error %1</source>
        <translation>VTube Studio 拒绝了请求，错误 %1</translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation>面捕噪声</translation>
    </message>
    <message>
        <source>nothing answers on port %1 of this computer</source>
        <translation>本机端口 %1 没有响应</translation>
    </message>
    <message>
        <source>VTube Studio on this computer</source>
        <translation>本机的 VTube Studio</translation>
    </message>
    <message>
        <source>In VTube Studio&apos;s settings, switch on “Allow Plugin API access”, and start the webcam.</source>
        <translation>在 VTube Studio 的设置中打开“Allow Plugin API access”，并启动摄像头。</translation>
    </message>
    <message>
        <source>VTube Studio on an iPhone</source>
        <translation>iPhone 上的 VTube Studio</translation>
    </message>
    <message>
        <source>In the app&apos;s settings, switch on “3rd Party PC Clients”.</source>
        <translation>在应用的设置中打开“3rd Party PC Clients”。</translation>
    </message>
    <message>
        <source>OpenSeeFace</source>
        <translation>OpenSeeFace</translation>
    </message>
    <message>
        <source>Run its facetracker on this computer, sending to this port.</source>
        <translation>在本机运行它的 facetracker，并发送到此端口。</translation>
    </message>
    <message>
        <source>iFacialMocap</source>
        <translation>iFacialMocap</translation>
    </message>
    <message>
        <source>Open iFacialMocap or Facemotion3D on the phone, which shows its address.</source>
        <translation>在手机上打开 iFacialMocap 或 Facemotion3D，它会显示地址。</translation>
    </message>
    <message>
        <source>Live Link Face</source>
        <translation>Live Link Face</translation>
    </message>
    <message>
        <source>Choose Live Link (ARKit), switch on head rotation, and add this computer as a target.</source>
        <translation>选择 Live Link (ARKit)，打开头部旋转，并把本机添加为目标。</translation>
    </message>
    <message>
        <source>VMC</source>
        <translation>VMC</translation>
    </message>
    <message>
        <source>In a program on this computer, switch on its VMC sender, to 127.0.0.1 and this port.</source>
        <translation>在本机的程序中打开 VMC 发送，发往 127.0.0.1 的此端口。</translation>
    </message>
    <message>
        <source>access was denied in VTube Studio; connect again, and press Allow there</source>
        <translation>VTube Studio 拒绝了访问；请重新连接，并在那里点击“允许”</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>倾听</translation>
    </message>
    <message>
        <source>Laughing</source>
        <translation>大笑</translation>
    </message>
    <message>
        <source>Singing</source>
        <translation>唱歌</translation>
    </message>
    <message>
        <source>Head shake</source>
        <translation>摇头</translation>
    </message>
    <message>
        <source>its frame rate, strength or multipliers are not those of this document, so it will swing differently</source>
        <translation>它的帧率、强度或乘数与此文档不同，因此摆动会不一样</translation>
    </message>
    <message>
        <source>if VTube Studio has this model loaded, it will save over these settings; use Sync then</source>
        <translation>如果 VTube Studio 已加载此模型，它会覆盖这些设置；此时请使用“同步”</translation>
    </message>
    <message>
        <source>it has no parameter %1 yet; use File ▸ Install into VTube Studio first</source>
        <translation>它还没有参数 %1；请先使用 文件 ▸ 安装到 VTube Studio</translation>
    </message>
    <message>
        <source>the model that is loaded in VTube Studio has no %1; install this one, and load it there</source>
        <translation>VTube Studio 中加载的模型没有 %1；请安装此模型并在那里加载</translation>
    </message>
    <message>
        <source>the other end has closed the connection</source>
        <translation>对方已关闭连接</translation>
    </message>
    <message>
        <source>VTube Studio cannot change the model now; close any of its settings windows</source>
        <translation>VTube Studio 现在无法切换模型；如有设置窗口，请将其关闭</translation>
    </message>
    <message>
        <source>another program has this file open, such as VTube Studio, a virus scanner or OneDrive; close it there, or wait a moment, and try again</source>
        <translation>另一个程序 (如 VTube Studio、杀毒软件或 OneDrive) 正在使用此文件；请在该程序中关闭它，或稍等片刻后重试</translation>
    </message>
    <message>
        <source>Windows forbids the name %1, or cannot tell it from another, so the file is delivered as %2</source>
        <translation>Windows 不允许名称 %1，或无法将其与另一个名称区分，因此该文件以 %2 交付</translation>
    </message>
    <message>
        <source>Windows does not allow this name; %1 would do</source>
        <translation>Windows 不允许此名称；可以改用 %1</translation>
    </message>
    <message>
        <source>runtimes cannot fade or blend “%1” as one picture, so what its layers cover of each other is cut away</source>
        <translation>运行时无法把“%1”作为一整张图来淡化或混合，因此已裁去其图层相互遮盖的部分</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps its rig</source>
        <translation>“%1”已改名为“%2”，绑定保持不变</translation>
    </message>
    <message>
        <source>“%1” has new pixels, and keeps its mesh</source>
        <translation>“%1”的像素已更新，网格保持不变</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, so it gets a new one with the same keyforms</source>
        <translation>“%1”超出了原网格，因此改用关键形状相同的新网格</translation>
    </message>
    <message>
        <source>the canvas is now %1×%2 pixels, and the rig follows it</source>
        <translation>画布现为 %1×%2 像素，绑定随之调整</translation>
    </message>
    <message>
        <source>a new mesh for “%1” would reach other paint in its texture; try a finer one</source>
        <translation>“%1”的新网格会碰到纹理中的其他图案；请尝试更精细的网格</translation>
    </message>
    <message>
        <source>“%1” looks different here from the picture in the file; rasterize or merge what gives it its look</source>
        <translation>“%1”在这里的外观与文件中的图像不同；请栅格化或合并决定其外观的内容</translation>
    </message>
    <message>
        <source>Adjust the Face</source>
        <translation>调整面部</translation>
    </message>
    <message>
        <source>Save Expression</source>
        <translation>保存表情</translation>
    </message>
    <message>
        <source>Delete Expression</source>
        <translation>删除表情</translation>
    </message>
    <message>
        <source>the two meshes are not glued</source>
        <translation>这两个网格之间没有胶水</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>胶水</translation>
    </message>
    <message>
        <source>Change Glue</source>
        <translation>修改胶水</translation>
    </message>
    <message>
        <source>Unglue</source>
        <translation>解除胶水</translation>
    </message>
    <message>
        <source>no keyform of “%1” was copied</source>
        <translation>没有复制“%1”的关键形状</translation>
    </message>
    <message>
        <source>give two parameters</source>
        <translation>请指定两个参数</translation>
    </message>
    <message>
        <source>nothing on that side has a twin, with the other side in its name</source>
        <translation>这一侧没有仅名称左右不同的对应对象</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>粘贴关键形状</translation>
    </message>
    <message>
        <source>Blend Keyform</source>
        <translation>混合关键形状</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>合成四角形状</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>镜像到另一侧</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>复制并翻转</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>复制对象</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>复制关键形状</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>修改颜色</translation>
    </message>
    <message>
        <source>that takes %1 vertices</source>
        <translation>需要 %1 个顶点</translation>
    </message>
    <message>
        <source>Add Vertex</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Add Edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Delete Edge</source>
        <translation>删除边</translation>
    </message>
    <message>
        <source>Remesh</source>
        <translation>重建网格</translation>
    </message>
    <message>
        <source>Change Divisions</source>
        <translation>修改分割数</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移动旋转中心</translation>
    </message>
    <message>
        <source>Edit Mesh</source>
        <translation>编辑网格</translation>
    </message>
    <message>
        <source>the model has no expression called “%1”</source>
        <translation>模型没有名为“%1”的表情</translation>
    </message>
    <message>
        <source>an expression needs a name</source>
        <translation>表情需要一个名称</translation>
    </message>
    <message>
        <source>every slider is at its default, so there is nothing to save; pose the model first</source>
        <translation>所有滑块都处于默认值，没有可保存的内容；请先为模型摆好姿势</translation>
    </message>
    <message>
        <source>the fill layer “%1” is left out; rasterize it</source>
        <translation>填充图层“%1”已略去；请将其栅格化</translation>
    </message>
    <message>
        <source>a vector mask has over %1 points; rasterize it</source>
        <translation>有矢量蒙版的点超过 %1 个；请将其栅格化</translation>
    </message>
    <message>
        <source>“%1” is not a warp deformer</source>
        <translation>“%1”不是弯曲变形器</translation>
    </message>
    <message>
        <source>the two meshes have no more vertices that lie together</source>
        <translation>这两个网格已没有相互重叠的顶点</translation>
    </message>
    <message>
        <source>%1 has ordinary keys, so it can have no blend shapes</source>
        <translation>%1 带有普通关键点，因此不能有融合变形</translation>
    </message>
    <message>
        <source>“%1” is neither a mesh nor a warp, so it gets no blend shape</source>
        <translation>“%1”既不是网格也不是弯曲变形器，因此不能有融合变形</translation>
    </message>
    <message>
        <source>“%1” has another number of points than the copied keyform</source>
        <translation>“%1”的点数与所复制的关键形状不同</translation>
    </message>
    <message>
        <source>“%1” needs keys on both %2 and %3 for that</source>
        <translation>“%1”需要在 %2 和 %3 上都有关键点</translation>
    </message>
    <message>
        <source>“%1” is not a mesh</source>
        <translation>“%1”不是网格</translation>
    </message>
    <message>
        <source>the mesh has no vertex %1</source>
        <translation>网格没有顶点 %1</translation>
    </message>
    <message>
        <source>a vertex cannot go there, as a triangle would turn over or have no size</source>
        <translation>顶点不能放在那里，否则三角形会翻转或退化</translation>
    </message>
    <message>
        <source>no edge joins those two vertices</source>
        <translation>这两个顶点之间没有边</translation>
    </message>
    <message>
        <source>no new edge can join those two vertices</source>
        <translation>无法用新的边连接这两个顶点</translation>
    </message>
    <message>
        <source>a mesh needs at least one triangle</source>
        <translation>网格至少需要一个三角形</translation>
    </message>
    <message>
        <source>“%1” has no twin of its kind, with the other side in its name</source>
        <translation>“%1”没有仅名称左右不同的同类对象</translation>
    </message>
    <message>
        <source>only meshes and deformers can be duplicated</source>
        <translation>只能复制网格和变形器</translation>
    </message>
    <message>
        <source>“%1” has moved, and takes its keyforms along</source>
        <translation>“%1”已移动，其关键形状随之移动</translation>
    </message>
    <message>
        <source>“%1” has another visibility, opacity, blend mode or clipping</source>
        <translation>“%1”的可见性、不透明度、混合模式或剪贴已改变</translation>
    </message>
    <message>
        <source>“%1” was meshed by hand, and stays as it is</source>
        <translation>“%1”的网格是手动制作的，保持不变</translation>
    </message>
    <message>
        <source>“%1” has no blend shape on %2</source>
        <translation>“%1”在 %2 上没有融合变形</translation>
    </message>
    <message>
        <source>“%1” is glued at its vertices, so new ones would tear it; unglue it first</source>
        <translation>“%1”的顶点带有胶水，重建顶点会使其撕裂；请先解除胶水</translation>
    </message>
    <message>
        <source>the mesh cannot reach there, as it would show other paint of its texture</source>
        <translation>网格不能延伸到那里，否则会显示纹理中的其他图案</translation>
    </message>
    <message>
        <source>“%1” is only partly rigged, because it would get too many keyforms</source>
        <translation>“%1”的关键形状会过多，因此只绑定了一部分</translation>
    </message>
    <message>
        <source>“%1” is hidden and seems to be no part of the figure, so it is left out; to make it a toggle, show it in the art and add “variant” to its name</source>
        <translation>“%1”处于隐藏状态且似乎不属于角色，因此已略过；若要把它做成开关，请在原画中显示它，并在名称中加上“variant”</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, which keeps its vertices and gets more around them</source>
        <translation>“%1”超出了它的网格，原有顶点保留，并在周围添加了顶点</translation>
    </message>
    <message>
        <source>the mesh “%1” was edited by hand, and cannot be extended over its layer&apos;s new paint, so nothing was changed; remesh it, or add vertices where the layer grows, and reload again</source>
        <translation>网格“%1”经过手动编辑，无法扩展到图层新画的部分，因此未做任何更改；请重建网格，或在图层扩大的地方添加顶点，然后重新载入</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and stays deleted</source>
        <translation>“%1”现在名为“%2”，仍保持删除状态</translation>
    </message>
    <message>
        <source>the simulation “%1” has changed since it was baked, so the model still swings the old way</source>
        <translation>模拟“%1”在烘焙后有改动，模型仍按旧的方式摆动</translation>
    </message>
    <message>
        <source>Bake Again</source>
        <translation>重新烘焙</translation>
    </message>
    <message>
        <source>%1 files have wrong counts in Meta, for which a runtime refuses them or crashes</source>
        <translation>%1 个文件的 Meta 计数有误，运行时会拒绝它们或崩溃</translation>
    </message>
    <message>
        <source>%1 motions have a curve of a single point, which runtimes misread</source>
        <translation>%1 个动作含有只有一个点的曲线，运行时会读错</translation>
    </message>
    <message>
        <source>%1 outputs rest far from the default of their parameter</source>
        <translation>%1 个输出静止时远离其参数的默认值</translation>
    </message>
    <message>
        <source>%1 curves of idle motions keep the mouth from shutting</source>
        <translation>待机动作中有 %1 条曲线使嘴无法闭上</translation>
    </message>
    <message>
        <source>%1 parts are faded by motions, which the native and web runtimes do only through a pose3.json</source>
        <translation>%1 个部件由动作控制淡入淡出，而原生和网页运行时只通过 pose3.json 实现这一点</translation>
    </message>
    <message>
        <source>%1 files that VTube Studio&apos;s settings name are missing</source>
        <translation>VTube Studio 的设置中指定的 %1 个文件不存在</translation>
    </message>
    <message>
        <source>%1 simulations have changed since they were baked</source>
        <translation>%1 个模拟在烘焙后有改动</translation>
    </message>
    <message>
        <source>%1 is %2, but there are %3; the native runtime writes out of bounds and can crash, and others may refuse the file</source>
        <translation>%1 为 %2，但实际有 %3 个；原生运行时会越界写入并可能崩溃，其他运行时可能拒绝该文件</translation>
    </message>
    <message>
        <source>%1 is %2, but there are only %3; Unity&apos;s importer refuses the file</source>
        <translation>%1 为 %2，但实际只有 %3 个；Unity 的导入器会拒绝该文件</translation>
    </message>
    <message>
        <source>the curve of %1 is a single point; runtimes read a segment that is not there, and play a wrong value or refuse the file</source>
        <translation>%1 的曲线只有一个点；运行时会读取不存在的线段，从而播放错误的值或拒绝该文件</translation>
    </message>
    <message>
        <source>Motions is a list and not an object of groups, so runtimes find no motion in it</source>
        <translation>Motions 是列表而不是分组对象，因此运行时找不到其中的动作</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, and Unity refuses it</source>
        <translation>原生运行时会悄悄丢弃此文件，Unity 则会拒绝它</translation>
    </message>
    <message>
        <source>Remove the Curve</source>
        <translation>移除曲线</translation>
    </message>
    <message>
        <source>the motion leaves the mouth to lip sync</source>
        <translation>该动作把嘴交给口型同步</translation>
    </message>
    <message>
        <source>List Only Its Own</source>
        <translation>只列出自己的纹理</translation>
    </message>
    <message>
        <source>Put Them in Groups</source>
        <translation>放入分组</translation>
    </message>
    <message>
        <source>files with “idle” in their name go into the group Idle, and others into one without a name</source>
        <translation>名称中含“idle”的文件放入 Idle 组，其余放入无名称的组</translation>
    </message>
    <message>
        <source>Add a Segment</source>
        <translation>添加线段</translation>
    </message>
    <message>
        <source>the curve holds its value from the start to the end</source>
        <translation>曲线从头到尾保持该值</translation>
    </message>
    <message>
        <source>the idle motion “%1” keeps %2 at %3 or more, so the mouth never shuts during lip sync</source>
        <translation>待机动作“%1”使 %2 保持在 %3 或以上，因此口型同步时嘴不会闭上</translation>
    </message>
    <message>
        <source>the motion “%1” changes the opacity of the part %2, which no pose3.json has; that does nothing in the native and web runtimes</source>
        <translation>动作“%1”更改了部件 %2 的不透明度，但该部件不在 pose3.json 中；这在原生和网页运行时中不起作用</translation>
    </message>
    <message>
        <source>the physics has its own gravity or wind in EffectiveForces, which only Unity and VTube Studio read, so it swings differently there</source>
        <translation>物理在 EffectiveForces 中有自己的重力或风，只有 Unity 和 VTube Studio 会读取，因此在那里摆动会不同</translation>
    </message>
    <message>
        <source>physics holds %1 at %2 while the model is at rest, but its default is %3</source>
        <translation>模型静止时物理把 %1 保持在 %2，但其默认值是 %3</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2; runtimes load the others for nothing</source>
        <translation>列出了 %1 张纹理，但 moc3 只用 %2 张；运行时会白白载入其余的</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2, and is drawn with %3 in place of %4</source>
        <translation>列出了 %1 张纹理，但 moc3 只用 %2 张，并且用 %3 代替了 %4 来绘制</translation>
    </message>
    <message>
        <source>the icon %1 is missing, so VTube Studio shows none</source>
        <translation>缺少图标 %1，因此 VTube Studio 不显示图标</translation>
    </message>
    <message>
        <source>the idle animation %1 is missing, so VTube Studio does not play it</source>
        <translation>缺少待机动画 %1，因此 VTube Studio 不会播放它</translation>
    </message>
    <message>
        <source>%1 is missing, so the hotkey “%2” does nothing in VTube Studio</source>
        <translation>缺少 %1，因此快捷键“%2”在 VTube Studio 中不起作用</translation>
    </message>
    <message>
        <source>this model did not come as files, so no other files lie with it</source>
        <translation>此模型不是从文件打开的，因此没有与它放在一起的其他文件</translation>
    </message>
    <message>
        <source>List the Model&apos;s Files</source>
        <translation>列出模型的文件</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>选择要交付的文件</translation>
    </message>
    <message>
        <source>only a whole model or a project can include other files</source>
        <translation>只有整个模型或项目才能包含其他文件</translation>
    </message>
    <message>
        <source>the model has no files on disk to read again</source>
        <translation>该模型在磁盘上没有可重新读取的文件</translation>
    </message>
    <message>
        <source>no tuning that Furiko exported into this model has been overwritten</source>
        <translation>Furiko 导出到此模型的调整没有被覆盖</translation>
    </message>
    <message>
        <source>Bring Back the Tuning</source>
        <translation>找回调整</translation>
    </message>
    <message>
        <source>Reload the Model</source>
        <translation>重新载入模型</translation>
    </message>
    <message>
        <source>a physics file cannot hold that change, so nothing was written; write a model3.json or a .furiko project</source>
        <translation>物理文件无法保存该更改，因此未写入任何内容；请写入 model3.json 或 .furiko 项目</translation>
    </message>
    <message>
        <source>this kind of file cannot hold that change, so nothing was written; write a .furiko project</source>
        <translation>这类文件无法保存该更改，因此未写入任何内容；请写入 .furiko 项目</translation>
    </message>
    <message>
        <source>Furiko has sent nothing to this model in VTube Studio, so there is nothing to restore</source>
        <translation>Furiko 尚未向 VTube Studio 中的此模型发送任何内容，因此没有可恢复的内容</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>第 %1 节</translation>
    </message>
    <message>
        <source>the position&apos;s normalization</source>
        <translation>位置标准化</translation>
    </message>
    <message>
        <source>the angle&apos;s normalization</source>
        <translation>角度标准化</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>组“%1”</translation>
    </message>
    <message>
        <source>The frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>the model no longer has the parameter %1, so “%2” has lost its wiring to that</source>
        <translation>模型已没有参数 %1，因此“%2”与它的连接已移除</translation>
    </message>
    <message>
        <source>The id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>given to %1</source>
        <translation>给了 %1</translation>
    </message>
    <message>
        <source>given to a new parameter</source>
        <translation>给了新参数</translation>
    </message>
    <message>
        <source>The motion “%1”</source>
        <translation>动作“%1”</translation>
    </message>
    <message>
        <source>The expression “%1”</source>
        <translation>表情“%1”</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>multiplier of %1</source>
        <translation>%1 的乘数</translation>
    </message>
    <message>
        <source>mapping to %1</source>
        <translation>到 %1 的映射</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings</source>
        <translation>VTube Studio 的设置</translation>
    </message>
    <message>
        <source>the time must rise from row to row, but here it is “%1”</source>
        <translation>时间必须逐行递增，但这里是“%1”</translation>
    </message>
    <message>
        <source>the time “%1” may have decimals or a thousands separator; save the times without thousands separators, and with the same number of decimals in each row</source>
        <translation>时间“%1”可能带小数，也可能带千位分隔符；请不要使用千位分隔符，并让每行的小数位数相同</translation>
    </message>
    <message>
        <source>%1 is “%2” here, and the rows are too far apart to be sure that these are seconds; name the column “%1 (ms)” if they are milliseconds, or “%1 (s)” if they are seconds</source>
        <translation>这里的 %1 是“%2”，各行间隔太大，无法确定单位是秒；若是毫秒请把该列命名为“%1 (ms)”，若是秒则命名为“%1 (s)”</translation>
    </message>
    <message>
        <source>a blend shape</source>
        <translation>融合变形</translation>
    </message>
    <message>
        <source>its keyforms</source>
        <translation>关键形状</translation>
    </message>
    <message>
        <source>The parameter “%1”</source>
        <translation>参数“%1”</translation>
    </message>
    <message>
        <source>The part “%1”</source>
        <translation>部件“%1”</translation>
    </message>
    <message>
        <source>The deformer “%1”</source>
        <translation>变形器“%1”</translation>
    </message>
    <message>
        <source>The mesh “%1”</source>
        <translation>网格“%1”</translation>
    </message>
    <message>
        <source>The glue “%1”</source>
        <translation>胶水“%1”</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>added differently</source>
        <translation>添加了不同的内容</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>its folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>its range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>its part</source>
        <translation>所属部件</translation>
    </message>
    <message>
        <source>how it is drawn</source>
        <translation>绘制方式</translation>
    </message>
    <message>
        <source>its vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>its deformer</source>
        <translation>所属变形器</translation>
    </message>
    <message>
        <source>its divisions</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>its angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>its art</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>has keys</source>
        <translation>有关键点</translation>
    </message>
    <message>
        <source>The whole rig</source>
        <translation>整个绑定</translation>
    </message>
    <message>
        <source>what is inside what</source>
        <translation>父子关系</translation>
    </message>
    <message>
        <source>no file that lies with the model matches %1</source>
        <translation>与模型放在一起的文件中没有匹配 %1 的</translation>
    </message>
    <message>
        <source>“%1” is exported as it came</source>
        <translation>“%1”按原样导出</translation>
    </message>
    <message>
        <source>another save or export is still writing here; try again when it has ended</source>
        <translation>另一个保存或导出仍在此处写入；请在它结束后重试</translation>
    </message>
    <message>
        <source>these files of the model have changed, and were read again: %1</source>
        <translation>模型的这些文件已更改，已重新读取：%1</translation>
    </message>
    <message>
        <source>%1 (%2; mine: %3; theirs: %4)</source>
        <translation>%1（%2；我的：%3；文件中的：%4）</translation>
    </message>
    <message>
        <source>%1 has been replaced since you repaired it, so check it again</source>
        <translation>%1 在修复后已被替换，请重新检查</translation>
    </message>
    <message>
        <source>“%1” has been edited here, and leaving its file behind would lose that; delete it instead</source>
        <translation>“%1”已在这里编辑过，不交付它的文件会丢失这些编辑；请改为删除它</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read, so yours stays as it is</source>
        <translation>无法读取模型的物理，因此你的物理保持不变</translation>
    </message>
    <message>
        <source>the texture is missing or cut off</source>
        <translation>纹理不存在或不完整</translation>
    </message>
    <message>
        <source>the new moc3 lays its art out anew, but this texture is still that of the export before</source>
        <translation>新的 moc3 重新排布了图像，但这张纹理仍是上一次导出的</translation>
    </message>
    <message>
        <source>it lies outside the model&apos;s folder, and is not the kind of file that the model names it as</source>
        <translation>它位于模型文件夹之外，而且不是模型所指定的那类文件</translation>
    </message>
    <message>
        <source>this is a Cubism 2 model, which cannot be converted; export it again from its project in Cubism Editor 3 or later</source>
        <translation>这是 Cubism 2 模型，无法转换；请在 Cubism Editor 3 或更高版本中从其项目重新导出</translation>
    </message>
    <message>
        <source>this is a document of %1, which Furiko does not read; save a copy there as a PSD, and open that</source>
        <translation>这是 %1 的文档，Furiko 无法读取；请在该软件中另存一份 PSD 再打开</translation>
    </message>
    <message>
        <source>%1 is damaged, so your settings for VTube Studio cannot go into it</source>
        <translation>%1 已损坏，因此无法写入你的 VTube Studio 设置</translation>
    </message>
    <message>
        <source>it lasts %1 s, but a take can last %2 s at most</source>
        <translation>时长为 %1 秒，但片段最长只能 %2 秒</translation>
    </message>
    <message>
        <source>“%1” would get too many keyforms, so nothing was changed; remove its keys from a parameter first</source>
        <translation>“%1”的关键形状会过多，因此未做任何更改；请先移除它在某个参数上的关键点</translation>
    </message>
    <message>
        <source>the rig that was edited here and the new moc3 contradict each other, so they cannot be merged</source>
        <translation>在这里编辑的绑定与新的 moc3 相互矛盾，无法合并</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed where this document has edits; choose “mine” or “theirs” with --keep or model_reload</source>
        <translation>模型文件在此文档编辑过的地方也有更改；请用 --keep 或 model_reload 选择“mine”或“theirs”</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed, but are damaged or still being written</source>
        <translation>模型文件已更改，但已损坏或仍在写入</translation>
    </message>
    <message>
        <source>another program has overwritten your edits in the model</source>
        <translation>另一个程序覆盖了模型中你的编辑</translation>
    </message>
    <message>
        <source>the model&apos;s folder was not found, so the project&apos;s own copy of the model is used</source>
        <translation>找不到模型的文件夹，因此使用项目自带的模型副本</translation>
    </message>
    <message>
        <source>the project cannot find its art; pass a path</source>
        <translation>项目找不到它的原画；请指定路径</translation>
    </message>
    <message>
        <source>the project has lost its model&apos;s folder, and this file is not the one that it holds; locate the model first</source>
        <translation>项目找不到模型的文件夹，而且此文件与项目保存的不同；请先指定模型位置</translation>
    </message>
    <message>
        <source>%1 is no longer part of the model, and was removed</source>
        <translation>%1 已不属于模型，已被移除</translation>
    </message>
    <message>
        <source>“%1” is left out, as its parameters are not here</source>
        <translation>“%1”的参数不在此处，因此被略过</translation>
    </message>
    <message>
        <source>that group is no longer there</source>
        <translation>该组已不存在</translation>
    </message>
    <message>
        <source>expected a list of %1, but found one of %2</source>
        <translation>应为 %1 项的列表，但实际有 %2 项</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>刘海</translation>
    </message>
    <message>
        <source>Short hair that gives one flick and lies still.</source>
        <translation>短发轻甩一下便静止。</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>波波头</translation>
    </message>
    <message>
        <source>Hair to the chin, with a soft bounce.</source>
        <translation>齐下巴的头发，轻柔地弹动。</translation>
    </message>
    <message>
        <source>Long straight</source>
        <translation>长直发</translation>
    </message>
    <message>
        <source>Long hair that trails behind the head.</source>
        <translation>长发随头部拖曳飘动。</translation>
    </message>
    <message>
        <source>Heavy ponytail</source>
        <translation>厚重马尾</translation>
    </message>
    <message>
        <source>A thick tail of hair with one slow, weighty swing.</source>
        <translation>粗发束缓慢而沉重地摆动一次。</translation>
    </message>
    <message>
        <source>Twin tails</source>
        <translation>双马尾</translation>
    </message>
    <message>
        <source>Lively tails that swing on for a while.</source>
        <translation>活泼的发束，会持续摆动一阵。</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>麻花辫</translation>
    </message>
    <message>
        <source>A stiff rope of hair that soon hangs still.</source>
        <translation>编得紧实的发辫，很快就会静止。</translation>
    </message>
    <message>
        <source>Cowlick</source>
        <translation>呆毛</translation>
    </message>
    <message>
        <source>A springy strand that quivers.</source>
        <translation>一缕富有弹性、轻轻颤动的头发。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Light skirt</source>
        <translation>轻盈裙子</translation>
    </message>
    <message>
        <source>Thin cloth that flutters with the body.</source>
        <translation>薄布料随身体飘动。</translation>
    </message>
    <message>
        <source>Heavy skirt</source>
        <translation>厚重裙子</translation>
    </message>
    <message>
        <source>Thick cloth that sways once and settles.</source>
        <translation>厚布料摆动一次便稳定下来。</translation>
    </message>
    <message>
        <source>Sleeve</source>
        <translation>袖子</translation>
    </message>
    <message>
        <source>A wide sleeve that drifts after the arm.</source>
        <translation>宽袖随手臂飘动。</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>Long cloth that billows slowly.</source>
        <translation>长布料缓缓飘扬。</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>饰品</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>丝带</translation>
    </message>
    <message>
        <source>Light ends that flick quickly.</source>
        <translation>轻盈的末端快速甩动。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>领带</translation>
    </message>
    <message>
        <source>It hangs from the chest and swings a little.</source>
        <translation>垂在胸前，轻微摆动。</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>耳环</translation>
    </message>
    <message>
        <source>It hangs straight down and swings for a long time.</source>
        <translation>笔直下垂，摆动很久。</translation>
    </message>
    <message>
        <source>A weight on a chain, with a slow, even swing.</source>
        <translation>链上的坠子缓慢而均匀地摆动。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Animal ear</source>
        <translation>兽耳</translation>
    </message>
    <message>
        <source>It twitches when the head moves or the eyes blink.</source>
        <translation>头部移动或眨眼时会抖动。</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>A wave runs from the root to the tip.</source>
        <translation>波动从根部传到末端。</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>One broad, slow beat when the body moves.</source>
        <translation>身体移动时，大幅而缓慢地扇动一次。</translation>
    </message>
    <message>
        <source>Soft chest</source>
        <translation>柔软胸部</translation>
    </message>
    <message>
        <source>It bobs a few times when the body rises and falls.</source>
        <translation>身体起伏时会弹动几下。</translation>
    </message>
    <message>
        <source>Firm chest</source>
        <translation>紧实胸部</translation>
    </message>
    <message>
        <source>It gives one small, quick bounce.</source>
        <translation>小幅而快速地弹一下。</translation>
    </message>
    <message>
        <source>Breath follow</source>
        <translation>呼吸跟随</translation>
    </message>
    <message>
        <source>It rises and falls a moment after the breath.</source>
        <translation>比呼吸稍晚一点起伏。</translation>
    </message>
    <message>
        <source>Body follow</source>
        <translation>身体跟随</translation>
    </message>
    <message>
        <source>It turns a moment after the head, without a wobble.</source>
        <translation>比头部稍晚一点转动，不会晃动。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>脸</translation>
    </message>
    <message>
        <source>The eyes wobble after each blink.</source>
        <translation>每次眨眼后眼睛会晃动。</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>A glint that trembles after each blink.</source>
        <translation>每次眨眼后颤动的高光。</translation>
    </message>
    <message>
        <source>this entry reads %1, which this group cannot use</source>
        <translation>此条目需要读取 %1，但此组无法使用</translation>
    </message>
    <message>
        <source>this entry does not have that part</source>
        <translation>此条目没有该部分</translation>
    </message>
    <message>
        <source>the right and the bottom must be greater than the left and the top</source>
        <translation>右和下的值必须分别大于左和上的值</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>As pinned</source>
        <translation>固定时</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Compare with a Version</source>
        <translation>与版本比较</translation>
    </message>
    <message>
        <source>Go Back to the Version</source>
        <translation>恢复到该版本</translation>
    </message>
    <message>
        <source>Save Version</source>
        <translation>保存版本</translation>
    </message>
    <message>
        <source>Go Back to Version</source>
        <translation>恢复到版本</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>重命名版本</translation>
    </message>
    <message>
        <source>Delete Version</source>
        <translation>删除版本</translation>
    </message>
    <message>
        <source>the physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>the rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>saved versions</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>the settings for VTube Studio</source>
        <translation>VTube Studio 设置</translation>
    </message>
    <message>
        <source>the choices for delivery</source>
        <translation>交付选项</translation>
    </message>
    <message>
        <source>the parameters or the link to the model</source>
        <translation>参数或模型链接</translation>
    </message>
    <message>
        <source>give either ids or outputs</source>
        <translation>请指定 ids 或 outputs 之一</translation>
    </message>
    <message>
        <source>a curve needs a parameter or an input</source>
        <translation>曲线需要参数或输入</translation>
    </message>
    <message>
        <source>groups that do not play</source>
        <translation>未生效的组</translation>
    </message>
    <message>
        <source>the ranges of parameters</source>
        <translation>参数范围</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>项链</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>饰品</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>马尾</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>眉毛</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>侧发</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1（中）</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>this system has no font for some letters of the captions, so the clip leaves them out</source>
        <translation>此系统缺少字幕中部分字符的字体，因此短片会略去这些字符</translation>
    </message>
    <message>
        <source>settles %1% sooner</source>
        <translation>稳定时间缩短 %1%</translation>
    </message>
    <message>
        <source>takes %1% longer to settle</source>
        <translation>稳定时间延长 %1%</translation>
    </message>
    <message>
        <source>some of it settles sooner and some later</source>
        <translation>有的部分稳定得更早，有的更晚</translation>
    </message>
    <message>
        <source>swings %1% less</source>
        <translation>摆幅减小 %1%</translation>
    </message>
    <message>
        <source>swings %1% more</source>
        <translation>摆幅增大 %1%</translation>
    </message>
    <message>
        <source>some of it swings more and some less</source>
        <translation>有的部分摆幅更大，有的更小</translation>
    </message>
    <message>
        <source>each swing is %1% quicker</source>
        <translation>每次摆动快 %1%</translation>
    </message>
    <message>
        <source>each swing takes %1% longer</source>
        <translation>每次摆动用时长 %1%</translation>
    </message>
    <message>
        <source>some of it swings faster and some slower</source>
        <translation>有的部分摆得更快，有的更慢</translation>
    </message>
    <message>
        <source>comes to rest, where it kept swinging</source>
        <translation>原先摆个不停，现在会静止</translation>
    </message>
    <message>
        <source>keeps swinging for a long time</source>
        <translation>会持续摆动很久</translation>
    </message>
    <message>
        <source>a swing is switched on or off</source>
        <translation>有摆动被开启或关闭</translation>
    </message>
    <message>
        <source>has a new swing</source>
        <translation>新增了摆动</translation>
    </message>
    <message>
        <source>has lost a swing</source>
        <translation>少了一个摆动</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1, up and down</source>
        <translation>%1（上下）</translation>
    </message>
    <message>
        <source>%1 swings come to cover a region that is to be kept clear</source>
        <translation>%1 个摆动会遮住需要避开的区域</translation>
    </message>
    <message>
        <source>%1 groups fold a mesh over itself</source>
        <translation>%1 个组会使网格自身折叠</translation>
    </message>
    <message>
        <source>%1 groups swing too little to be seen</source>
        <translation>%1 个组的摆动小得看不见</translation>
    </message>
    <message>
        <source>Hold It at Its Default</source>
        <translation>使其静止在默认值</translation>
    </message>
    <message>
        <source>it swings over %1% of “%2”</source>
        <translation>它会遮住“%2”的 %1%</translation>
    </message>
    <message>
        <source>its swing folds %1% of the mesh %2 over itself</source>
        <translation>它的摆动使网格 %2 的 %1% 自身折叠</translation>
    </message>
    <message>
        <source>its tip moves only %1 pixels when the figure is 1080 pixels tall, where its keyforms allow %2</source>
        <translation>人物高 1080 像素时，末端只移动 %1 像素，而关键形状允许 %2</translation>
    </message>
    <message>
        <source>Keep It Out</source>
        <translation>避开该区域</translation>
    </message>
    <message>
        <source>Swing Less Far</source>
        <translation>减小摆幅</translation>
    </message>
    <message>
        <source>a project holds at most %1 regions</source>
        <translation>一个项目最多有 %1 个区域</translation>
    </message>
    <message>
        <source>there is no region “%1”</source>
        <translation>没有区域“%1”</translation>
    </message>
    <message>
        <source>the model has no standard parameter that tells where its eyes are</source>
        <translation>模型没有能指明眼睛位置的标准参数</translation>
    </message>
    <message>
        <source>Mark a Region</source>
        <translation>标记区域</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>Mark the Eyes and the Face</source>
        <translation>标记眼睛和脸</translation>
    </message>
    <message>
        <source>Delete Region</source>
        <translation>删除区域</translation>
    </message>
    <message>
        <source>no version is pinned to compare with</source>
        <translation>没有固定用于比较的版本</translation>
    </message>
    <message>
        <source>give at least one of pixels, stroke and rebound</source>
        <translation>请至少给出 pixels、stroke 和 rebound 之一</translation>
    </message>
    <message>
        <source>give either like or a take</source>
        <translation>请给出 like 或一段录制，二者择一</translation>
    </message>
    <message>
        <source>it comes closest with the other group&apos;s inputs, so it now reads %1</source>
        <translation>使用另一组的输入时最接近，因此现在读取 %1</translation>
    </message>
    <message>
        <source>no change comes clearly closer, so the group is left as it was</source>
        <translation>没有明显更接近的改动，因此该组保持不变</translation>
    </message>
    <message>
        <source>no parameter that is still free looks like a swing</source>
        <translation>尚未使用的参数中没有像摆动的</translation>
    </message>
    <message>
        <source>no proposed group drives %1</source>
        <translation>没有建议的组驱动 %1</translation>
    </message>
    <message>
        <source>Trace the Path</source>
        <translation>描绘轨迹</translation>
    </message>
    <message>
        <source>Shape the Swing</source>
        <translation>调整摆动形状</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>建议物理</translation>
    </message>
    <message>
        <source>a new group takes all of a preset</source>
        <translation>新建的组会采用整个预设</translation>
    </message>
    <message>
        <source>%1 is named twice</source>
        <translation>%1 被指定了两次</translation>
    </message>
    <message>
        <source>the size of the swing is held on average, but in some motions it is off by up to this much: %1</source>
        <translation>摆幅平均保持不变，但在某些动作中最多偏差这么多：%1</translation>
    </message>
    <message>
        <source>Mobility cannot pass 1, so these die down sooner than asked, as Bounce now shows: %1</source>
        <translation>摇摆度不能超过 1，因此以下各组比要求的更早停下（见弹性）：%1</translation>
    </message>
    <message>
        <source>no group is an unlocked swing, so nothing was changed</source>
        <translation>没有未锁定的摆动组，因此未作改动</translation>
    </message>
    <message>
        <source>the range of %1 is a guess, and so are the percentages; open the physics with its model</source>
        <translation>%1 的范围是推测的，百分比也是如此；请连同模型一起打开物理</translation>
    </message>
    <message>
        <source>folders, families, locks, kinds and generated groups</source>
        <translation>文件夹、族、锁定、类型和生成的组</translation>
    </message>
    <message>
        <source>“%1” is locked</source>
        <translation>“%1”已锁定</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Face effect</source>
        <translation>面部效果</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>围巾</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>绳带</translation>
    </message>
    <message>
        <source>there is no version “%1”</source>
        <translation>没有版本“%1”</translation>
    </message>
    <message>
        <source>a version needs a name</source>
        <translation>版本需要名称</translation>
    </message>
    <message>
        <source>there is a version “%1” already</source>
        <translation>已有版本“%1”</translation>
    </message>
    <message>
        <source>a project holds at most %1 versions</source>
        <translation>一个项目最多有 %1 个版本</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 swings)</source>
        <translation>%1（%3 个摆动中的 %2 个）</translation>
    </message>
    <message>
        <source>only stopping the swing would clear it</source>
        <translation>只有停止摆动才能避开</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>左眼</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>右眼</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to match</source>
        <translation>“%1”的输出都不动，没有可匹配的内容</translation>
    </message>
    <message>
        <source>“%1” has no keys that move an output of “%2”</source>
        <translation>“%1”没有驱动“%2”输出的关键帧</translation>
    </message>
    <message>
        <source>“%1” moves nothing on the picture</source>
        <translation>“%1”不会移动画面上的任何内容</translation>
    </message>
    <message>
        <source>only a .cmo3 takes --into, the original project, and it needs that unless FILE came from one</source>
        <translation>只有 .cmo3 接受 --into（原项目）；除非 FILE 来自某个项目，否则必须给出</translation>
    </message>
    <message>
        <source>only a .cmo3 takes “into”, the original project, and it needs that unless the document came from one</source>
        <translation>只有 .cmo3 接受“into”（原项目）；除非文档来自某个项目，否则必须给出</translation>
    </message>
    <message>
        <source>save a project too, to keep what the copy has no place for</source>
        <translation>请同时保存项目，以保留副本容纳不了的内容</translation>
    </message>
    <message>
        <source>the settings of swings, skeletons and simulations</source>
        <translation>摆动、骨架和模拟的设置</translation>
    </message>
    <message>
        <source>only the parameters and the physics of this project are read</source>
        <translation>只读取了此项目的参数和物理</translation>
    </message>
    <message>
        <source>%1 more objects are left out, or may look different</source>
        <translation>另有 %1 个对象被略去，或外观可能不同</translation>
    </message>
    <message>
        <source>it is from a newer Cubism Editor than Furiko knows, so compare the picture with the Editor&apos;s</source>
        <translation>它来自比 Furiko 所知更新的 Cubism Editor，请将画面与 Editor 中的对照</translation>
    </message>
    <message>
        <source>only physics can be written into a project of Cubism Editor 5.3 or later</source>
        <translation>Cubism Editor 5.3 及更高版本的项目只能写入物理</translation>
    </message>
    <message>
        <source>the copy failed its check at %1, so it was not written</source>
        <translation>副本在 %1 处未通过检查，因此没有写入</translation>
    </message>
    <message>
        <source>its keys and its keyforms do not fit together</source>
        <translation>它的关键点与关键形状不匹配</translation>
    </message>
    <message>
        <source>a keyform has %1 points instead of %2</source>
        <translation>某个关键形状有 %1 个点，而不是 %2 个</translation>
    </message>
    <message>
        <source>%1 moves in straight lines between its keys, as its curved keyforms cannot be read</source>
        <translation>无法读取曲线插值的关键形状，因此 %1 在关键点之间沿直线移动</translation>
    </message>
    <message>
        <source>a blend shape of %1 was drawn on another pose than the default one, and may look different</source>
        <translation>%1 的一个融合变形是在非默认姿势上绘制的，外观可能不同</translation>
    </message>
    <message>
        <source>“%1” was deleted</source>
        <translation>“%1”已被删除</translation>
    </message>
    <message>
        <source>“%1” has another range</source>
        <translation>“%1”的范围已改变</translation>
    </message>
    <message>
        <source>“%1” has other vertices or divisions</source>
        <translation>“%1”的顶点或分割数已改变</translation>
    </message>
    <message>
        <source>“%1” has another part, visibility, blend mode or mask</source>
        <translation>“%1”的部件、可见性、混合模式或蒙版已改变</translation>
    </message>
    <message>
        <source>the glue “%1” was edited</source>
        <translation>胶水“%1”已被编辑</translation>
    </message>
    <message>
        <source>the order in which meshes are drawn was edited</source>
        <translation>网格的绘制顺序已被编辑</translation>
    </message>
    <message>
        <source>Furiko does not know objects of the kind %1</source>
        <translation>Furiko 不认识 %1 类型的对象</translation>
    </message>
    <message>
        <source>its deformer is left out, lies too deep, or lies within it</source>
        <translation>它的变形器被略去、层级过深，或位于它自身之内</translation>
    </message>
    <message>
        <source>its id is empty, taken, or longer than 63 bytes</source>
        <translation>它的 ID 为空、已被占用或超过 63 字节</translation>
    </message>
    <message>
        <source>%1 names a deformer that the project does not have, and may lie elsewhere</source>
        <translation>%1 指向项目中不存在的变形器，位置可能不同</translation>
    </message>
    <message>
        <source>it has no mesh that would be exported</source>
        <translation>它没有可导出的网格</translation>
    </message>
    <message>
        <source>“%1” has extended interpolation, whose keyforms only Cubism Editor can work out</source>
        <translation>“%1”使用了扩展插值，其关键形状只有 Cubism Editor 能计算</translation>
    </message>
    <message>
        <source>“%1” has a deform path, which cannot follow it into another deformer</source>
        <translation>“%1”带有变形路径，无法随它移入其他变形器</translation>
    </message>
    <message>
        <source>“%1” has other keys of blend shapes</source>
        <translation>“%1”的融合变形关键点已改变</translation>
    </message>
    <message>
        <source>“%1” has colours, which a project from before Cubism Editor 4.2 cannot hold</source>
        <translation>“%1”带有颜色，而 Cubism Editor 4.2 之前的项目无法保存颜色</translation>
    </message>
    <message>
        <source>“%1” would be the project&apos;s first rotation deformer</source>
        <translation>“%1”将成为该项目的第一个旋转变形器</translation>
    </message>
    <message>
        <source>an object of the project that Furiko left out has the id %1 already</source>
        <translation>项目中被 Furiko 略去的对象已使用 ID %1</translation>
    </message>
    <message>
        <source>it has neither an atlas nor a model image</source>
        <translation>它既没有纹理集，也没有模型图像</translation>
    </message>
    <message>
        <source>its art does not fit a texture of %1 pixels</source>
        <translation>它的图像放不进 %1 像素的纹理</translation>
    </message>
    <message>
        <source>the art of %1 has been moved in a way that Furiko does not know, and may lie elsewhere</source>
        <translation>%1 的图像以 Furiko 不了解的方式被移动过，位置可能不同</translation>
    </message>
    <message>
        <source>these meshes are on no texture atlas, so Cubism Editor would not export them, and Furiko has packed their images: %1</source>
        <translation>这些网格不在任何纹理集上，Cubism Editor 不会导出它们，Furiko 已自行排布其图像：%1</translation>
    </message>
    <message>
        <source>it uses its own objects so often that its model would be far larger than the file</source>
        <translation>它过于频繁地重复使用自身的对象，模型会远大于文件</translation>
    </message>
    <message>
        <source>this is experimental: no such copy has been opened in Cubism Editor yet, so keep the original</source>
        <translation>这是实验性功能：此类副本尚未在 Cubism Editor 中打开过，请保留原文件</translation>
    </message>
    <message>
        <source>the rig was made in Furiko, and not exported from that project</source>
        <translation>该绑定是在 Furiko 中制作的，并非从那个项目导出</translation>
    </message>
    <message>
        <source>%1 was changed in that project too</source>
        <translation>%1 在那个项目中也被改动过</translation>
    </message>
    <message>
        <source>only the physics goes into the copy, and not the rig that was made or edited here</source>
        <translation>只有物理写入副本，不包括在此制作或编辑的绑定</translation>
    </message>
    <message>
        <source>the project poses just as its export %1 does</source>
        <translation>项目的姿势与其导出 %1 一致</translation>
    </message>
    <message>
        <source>not all that was edited here can go back into the project</source>
        <translation>在此所做的部分编辑无法写回项目</translation>
    </message>
    <message>
        <source>the project differs from its export %1, first at %2; either that is older, or Furiko reads the project wrongly</source>
        <translation>项目与其导出 %1 不同，首先是 %2；可能是导出较旧，也可能是 Furiko 读错了项目</translation>
    </message>
    <message>
        <source>the folders of parameters</source>
        <translation>参数的文件夹</translation>
    </message>
    <message>
        <source>an input or an output of “%1” is left out</source>
        <translation>“%1”的一个输入或输出被略去</translation>
    </message>
    <message>
        <source>“%1” was changed together with what it holds, which its hidden meshes could not follow</source>
        <translation>“%1”与其内容一起被改动，而它的隐藏网格无法跟随</translation>
    </message>
    <message>
        <source>a model image is left out</source>
        <translation>一个模型图像被略去</translation>
    </message>
    <message>
        <source>the simulation “%1” is not baked, and so is left out</source>
        <translation>模拟“%1”尚未烘焙，因此被略去</translation>
    </message>
    <message>
        <source>the project&apos;s export has gone, and so have its motions, expressions and other files</source>
        <translation>项目的导出已不存在，其动作、表情和其他文件也随之消失</translation>
    </message>
    <message>
        <source>motions, expressions and other files now come from this export</source>
        <translation>动作、表情和其他文件现在来自此导出</translation>
    </message>
    <message>
        <source>the project differs from its export %1, which does not have the parameter %2 yet</source>
        <translation>项目与其导出 %1 不同，导出中还没有参数 %2</translation>
    </message>
    <message>
        <source>%1 was not found, so the project&apos;s own copy of the model is used</source>
        <translation>未找到 %1，因此使用项目自带的模型副本</translation>
    </message>
    <message>
        <source>--framing takes canvas, figure or four numbers, but was given %1</source>
        <translation>--framing 需要 canvas、figure 或四个数，但给出的是 %1</translation>
    </message>
    <message>
        <source>give a value to key</source>
        <translation>请给出要设为关键帧的值</translation>
    </message>
    <message>
        <source>the keys of %1 curves cannot be pasted onto %2</source>
        <translation>%1 条曲线的关键帧无法粘贴到 %2 条上</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Record Over</source>
        <translation>覆盖录制</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Snap to Frames</source>
        <translation>吸附到帧</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>移动手柄</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>倒转关键帧</translation>
    </message>
    <message>
        <source>Mirror Keys</source>
        <translation>镜像关键帧</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>there is no motion “%1” to edit; inspect lists them, with the scope “motions”</source>
        <translation>没有可编辑的动作“%1”；inspect 的范围“motions”会列出它们</translation>
    </message>
    <message>
        <source>give either motion, or source and number</source>
        <translation>请给出 motion，或者 source 和 number</translation>
    </message>
    <message>
        <source>the motion has no key with the id %1</source>
        <translation>动作中没有 ID 为 %1 的关键帧</translation>
    </message>
    <message>
        <source>the motion has no curve for %1</source>
        <translation>动作中没有 %1 的曲线</translation>
    </message>
    <message>
        <source>the motion has no such keys</source>
        <translation>动作中没有这样的关键帧</translation>
    </message>
    <message>
        <source>the model has nothing called %1</source>
        <translation>模型中没有名为 %1 的内容</translation>
    </message>
    <message>
        <source>a curve needs one of parameter, part and model</source>
        <translation>曲线需要 parameter、part、model 中的一个</translation>
    </message>
    <message>
        <source>two keys are at %1 s</source>
        <translation>%1 秒处有两个关键帧</translation>
    </message>
    <message>
        <source>%1 s is after the motion&apos;s end at %2 s</source>
        <translation>%1 秒晚于动作的结尾 %2 秒</translation>
    </message>
    <message>
        <source>%1 has keys outside its range of %2 to %3, where runtimes hold it</source>
        <translation>%1 有关键帧超出 %2 到 %3 的范围，运行时会将其限制在范围内</translation>
    </message>
    <message>
        <source>%1 has two curves</source>
        <translation>%1 有两条曲线</translation>
    </message>
    <message>
        <source>give either ready, or a take to copy</source>
        <translation>请给出 ready，或者要复制的录制</translation>
    </message>
    <message>
        <source>the model has none of the standard parameters that this motion moves</source>
        <translation>模型没有此动作要驱动的任何标准参数</translation>
    </message>
    <message>
        <source>at least %1 s of the motion must be left</source>
        <translation>动作至少要保留 %1 秒</translation>
    </message>
    <message>
        <source>“%1” has no sound; choose one first</source>
        <translation>“%1”没有声音；请先选择一个</translation>
    </message>
    <message>
        <source>the model has no parameter for lip sync, and no ParamMouthOpenY</source>
        <translation>模型既没有口型同步参数，也没有 ParamMouthOpenY</translation>
    </message>
    <message>
        <source>the model has no motions</source>
        <translation>模型没有动作</translation>
    </message>
    <message>
        <source>the sample programs of Cubism&apos;s native and web SDKs take lip sync only from a WAV</source>
        <translation>Cubism 原生和网页 SDK 的示例程序只能用 WAV 做口型同步</translation>
    </message>
    <message>
        <source>the name must end in .wav or .mp3</source>
        <translation>名称必须以 .wav 或 .mp3 结尾</translation>
    </message>
    <message>
        <source>Put Motion</source>
        <translation>写入动作</translation>
    </message>
    <message>
        <source>New Motion</source>
        <translation>新建动作</translation>
    </message>
    <message>
        <source>Change Motion</source>
        <translation>更改动作</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete Motion</source>
        <translation>删除动作</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>the sound is not trimmed, so it is now %1 s late</source>
        <translation>声音未被修剪，因此现在晚了 %1 秒</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>闭合循环</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Key the Mouth</source>
        <translation>生成口型关键帧</translation>
    </message>
    <message>
        <source>Bake Physics into Motions</source>
        <translation>将物理烘焙到各动作</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>烘焙物理</translation>
    </message>
    <message>
        <source>motions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>edits of motions, of expressions and of the export&apos;s other files</source>
        <translation>对动作、表情及导出的其他文件的编辑</translation>
    </message>
    <message>
        <source>another motion is called “%1”</source>
        <translation>已有名为“%1”的动作</translation>
    </message>
    <message>
        <source>a motion needs a name</source>
        <translation>动作需要名称</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>the curve of %1</source>
        <translation>%1 的曲线</translation>
    </message>
    <message>
        <source>this is not a WAV or an MP3 that can be read</source>
        <translation>这不是可读取的 WAV 或 MP3</translation>
    </message>
    <message>
        <source>a sound can last %1 s at most</source>
        <translation>声音最长为 %1 秒</translation>
    </message>
    <message>
        <source>the video cannot be encoded</source>
        <translation>无法编码视频</translation>
    </message>
    <message>
        <source>MP4 and ProRes need the program ffmpeg, which is not installed; install it, or choose WebM or GIF</source>
        <translation>MP4 和 ProRes 需要程序 ffmpeg，但尚未安装；请安装它，或选择 WebM 或 GIF</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg 无法生成视频：%1</translation>
    </message>
    <message>
        <source>expected a colour such as #00FF00, or transparent, white, black, green or blue, but was given %1</source>
        <translation>应为 #00FF00 这样的颜色，或 transparent、white、black、green、blue，但给出的是 %1</translation>
    </message>
    <message>
        <source>an MP4 cannot be transparent; choose a colour, or WebM or ProRes</source>
        <translation>MP4 不能透明；请选择一种颜色，或改用 WebM 或 ProRes</translation>
    </message>
    <message>
        <source>the name must end in .webm, .webp, .gif, .png, .mp4 or .mov; for numbered pictures, in ####.png</source>
        <translation>名称必须以 .webm、.webp、.gif、.png、.mp4 或 .mov 结尾；序列图片则以 ####.png 结尾</translation>
    </message>
    <message>
        <source>the video would have %1 frames; the limit is %2</source>
        <translation>视频将有 %1 帧；上限为 %2</translation>
    </message>
    <message>
        <source>a video can have %1 pixels each way</source>
        <translation>视频的宽和高最多各 %1 像素</translation>
    </message>
    <message>
        <source>viewers play a GIF at up to 50 frames a second</source>
        <translation>查看器播放 GIF 最多每秒 50 帧</translation>
    </message>
    <message>
        <source>the video cannot be prepared here; the disk may be full</source>
        <translation>无法在此准备视频；磁盘可能已满</translation>
    </message>
    <message>
        <source>“%1” is the paper behind the figure, so it is left out</source>
        <translation>“%1”是角色背后的纸张，因此不予导入</translation>
    </message>
    <message>
        <source>“%1” has specks far from the rest of its paint, which are left out</source>
        <translation>“%1”中远离主体的杂点已被排除</translation>
    </message>
    <message>
        <source>“%1” moves less than usual, so that nothing shows through</source>
        <translation>为避免穿帮，“%1”的移动幅度已减小</translation>
    </message>
    <message>
        <source>at rest, “%1” does not look as it was drawn; check its role</source>
        <translation>静止时“%1”与原画不一致；请检查其角色</translation>
    </message>
    <message>
        <source>a hole opens at “%1” when the head turns; paint more of what is behind it</source>
        <translation>转头时“%1”处会露出空洞；请补画其背后的部分</translation>
    </message>
    <message>
        <source>“%1” breaks through “%2”</source>
        <translation>“%1”穿出了“%2”</translation>
    </message>
    <message>
        <source>an eye does not shut; give its layers their roles</source>
        <translation>有一只眼睛无法闭合；请为其图层指定角色</translation>
    </message>
    <message>
        <source>the mouth does not open; give its layers their roles</source>
        <translation>嘴巴无法张开；请为其图层指定角色</translation>
    </message>
    <message>
        <source>no layer is named as part of a head, so only the body moves; give the layers their roles</source>
        <translation>没有图层被命名为头部的一部分，因此只有身体会动；请为图层指定角色</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>闭眼</translation>
    </message>
    <message>
        <source>Mouth open</source>
        <translation>张嘴</translation>
    </message>
    <message>
        <source>Winking</source>
        <translation>眨单眼</translation>
    </message>
    <message>
        <source>Frowning</source>
        <translation>皱眉</translation>
    </message>
    <message>
        <source>Saying I</source>
        <translation>发“I”音</translation>
    </message>
    <message>
        <source>Saying O</source>
        <translation>发“O”音</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>only an arm that is shown can reach for a point</source>
        <translation>只有显示中的手臂才能伸向某一点</translation>
    </message>
    <message>
        <source>an outfit set takes two or more parts or meshes, none inside another</source>
        <translation>服装组需要两个以上互不包含的部件或网格</translation>
    </message>
    <message>
        <source>there is no mesh in the selection</source>
        <translation>所选内容中没有网格</translation>
    </message>
    <message>
        <source>smaller textures would replace the model&apos;s own; export into another folder</source>
        <translation>缩小的纹理会替换模型原有的纹理；请导出到其他文件夹</translation>
    </message>
    <message>
        <source>only the export of a whole model takes a texture size</source>
        <translation>只有导出整个模型时才能指定纹理尺寸</translation>
    </message>
    <message>
        <source>only an arm can hold a prop</source>
        <translation>只有手臂才能持有道具</translation>
    </message>
    <message>
        <source>Reach with an Arm</source>
        <translation>伸出手臂</translation>
    </message>
    <message>
        <source>the motion is now as long as its sound, which is %1 s</source>
        <translation>动作已延长至与声音相同的 %1 秒</translation>
    </message>
    <message>
        <source>physics drives %2, so its keys in “%1” are replaced</source>
        <translation>%2 由物理驱动，因此它在“%1”中的关键帧被替换</translation>
    </message>
    <message>
        <source>Check the Rig</source>
        <translation>检查绑定</translation>
    </message>
    <message>
        <source>a path takes two or more handles, and a new place for each</source>
        <translation>路径需要两个以上的控制点及各自的新位置</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer that is shown</source>
        <translation>“%1”不是显示中的旋转变形器</translation>
    </message>
    <message>
        <source>Bend along a Path</source>
        <translation>沿路径弯曲</translation>
    </message>
    <message>
        <source>Split Mesh</source>
        <translation>分割网格</translation>
    </message>
    <message>
        <source>a twin is chosen for one other object</source>
        <translation>只能为另一个单独的对象指定配对对象</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it cannot be a hit area</source>
        <translation>“%1”不是网格，不能作为点击区域</translation>
    </message>
    <message>
        <source>“%1” is not a part, so it cannot be in a pose group</source>
        <translation>“%1”不是部件，不能加入姿势组</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>添加部件</translation>
    </message>
    <message>
        <source>Make Toggle</source>
        <translation>创建开关</translation>
    </message>
    <message>
        <source>Make Outfit Set</source>
        <translation>创建服装组</translation>
    </message>
    <message>
        <source>Change Hit Area</source>
        <translation>更改点击区域</translation>
    </message>
    <message>
        <source>Change Pose Group</source>
        <translation>更改姿势组</translation>
    </message>
    <message>
        <source>The pose groups</source>
        <translation>姿势组</translation>
    </message>
    <message>
        <source>this is not a Krita document</source>
        <translation>这不是 Krita 文档</translation>
    </message>
    <message>
        <source>the pixels of the layer “%1” are damaged</source>
        <translation>图层“%1”的像素已损坏</translation>
    </message>
    <message>
        <source>this folder does not exist</source>
        <translation>此文件夹不存在</translation>
    </message>
    <message>
        <source>“%1” is all in one piece; split it along a line instead</source>
        <translation>“%1”是一个整体；请改为沿线分割</translation>
    </message>
    <message>
        <source>the line does not cross “%1”</source>
        <translation>该线未穿过“%1”</translation>
    </message>
    <message>
        <source>“%1” is too fine or too scattered to be split</source>
        <translation>“%1”过于细密或零散，无法分割</translation>
    </message>
    <message>
        <source>the toggle “%1” shows that already</source>
        <translation>开关“%1”已用于显示它</translation>
    </message>
    <message>
        <source>the parameter “%1” stays for your motions, or for the keyforms that you shaped by hand; delete it if you no longer want them</source>
        <translation>参数“%1”为动作或手工调整的关键形态而保留；如不再需要，请将其删除</translation>
    </message>
    <message>
        <source>“%1” is a joint of an arm; turn it with its slider, and move it with the Bones tool</source>
        <translation>“%1”是手臂的关节；请用滑块旋转，用骨骼工具移动</translation>
    </message>
</context>
<context>
    <name>GlueSection</name>
    <message>
        <source>Glue</source>
        <translation>胶水</translation>
    </message>
    <message>
        <source>Unglue the chosen points, or all</source>
        <translation>解除所选点或全部的胶水</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How firmly the glue holds in this keyform</source>
        <translation>胶水在此关键形状中的牢固程度</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much of the way this mesh goes, at the chosen points or at all; the other goes the rest</source>
        <translation>在所选点或全部点上，此网格移动的比例；其余由另一个网格移动</translation>
    </message>
    <message>
        <source>Glued to</source>
        <translation>粘合对象</translation>
    </message>
    <message>
        <source>Give the glue keys on the chosen parameter</source>
        <translation>在所选参数上为胶水添加关键点</translation>
    </message>
</context>
<context>
    <name>GuardedWrite</name>
    <message>
        <source>%1 cannot be written. Your work is still open.</source>
        <translation>无法写入 %1。你的工作仍处于打开状态。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Your work is still open, and the files are as they were.</source>
        <translation>无法写入 %1。你的工作仍处于打开状态，文件保持原样。</translation>
    </message>
    <message>
        <source>Choose Another Name…</source>
        <translation>选择其他名称…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since Furiko read it.</source>
        <translation>Furiko 读取 %1 后，磁盘上的该文件已被更改。</translation>
    </message>
    <message>
        <source>If you overwrite it, what the other program wrote is kept beside it as a backup.</source>
        <translation>如果覆盖，其他程序写入的内容会作为备份保留在旁边。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Write a file outside the model&apos;s folder?</source>
        <translation>要在模型文件夹之外写入文件吗？</translation>
    </message>
    <message>
        <source>The model leads to this file:
%1</source>
        <translation>模型指向此文件：
%1</translation>
    </message>
    <message>
        <source>Write It There</source>
        <translation>写入该位置</translation>
    </message>
    <message>
        <source>The original model does not have the rig that was edited here.</source>
        <translation>原模型不包含在此处编辑的绑定。</translation>
    </message>
    <message>
        <source>New swings and bakes would not play in it. The whole model has them.</source>
        <translation>新的摆动和烘焙在原模型中不会生效。导出整个模型即可包含它们。</translation>
    </message>
    <message>
        <source>Export the Whole Model…</source>
        <translation>导出整个模型…</translation>
    </message>
    <message>
        <source>Export Only the Physics</source>
        <translation>仅导出物理</translation>
    </message>
    <message numerus="yes">
        <source>Export without %n invalid group(s)?</source>
        <translation>
            <numerusform>要略过 %n 个无效的组并导出吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Not all that was edited here can go back into the project.</source>
        <translation>在此所做的部分编辑无法写回项目。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
</context>
<context>
    <name>InputRow</name>
    <message>
        <source>Position Y</source>
        <translation>位置Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Type: a position pushes the root, and an angle tilts gravity</source>
        <translation>类型：位置推动根部，角度使重力倾斜</translation>
    </message>
    <message>
        <source>Remove input</source>
        <translation>移除输入</translation>
    </message>
    <message>
        <source>Input type</source>
        <translation>输入类型</translation>
    </message>
</context>
<context>
    <name>KeyformSection</name>
    <message>
        <source>Keyform</source>
        <translation>关键形状</translation>
    </message>
    <message>
        <source>Keyform commands</source>
        <translation>关键形状命令</translation>
    </message>
</context>
<context>
    <name>KeysPanel</name>
    <message>
        <source>Rows to show</source>
        <translation>要显示的行</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Rows with keys</source>
        <translation>有关键帧的行</translation>
    </message>
    <message>
        <source>Rows of the selection</source>
        <translation>所选部分的行</translation>
    </message>
    <message>
        <source>The rows of the selection are the parameters that move what you click on the stage.</source>
        <translation>所选部分的行，就是驱动你在舞台上所点内容的参数。</translation>
    </message>
    <message>
        <source>The time of the first selected key, in seconds</source>
        <translation>第一个所选关键帧的时间（秒）</translation>
    </message>
    <message>
        <source>The value of the selected key</source>
        <translation>所选关键帧的值</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The motion does not end as it starts, so it jumps at each lap.</source>
        <translation>动作的结尾与开头不同，所以每一圈都会跳变。</translation>
    </message>
    <message>
        <source>Time of the key</source>
        <translation>关键帧的时间</translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>关键帧的值</translation>
    </message>
</context>
<context>
    <name>MaterialSection</name>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Fine hair</source>
        <translation>细发</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Thick hair</source>
        <translation>粗发</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>丝绸</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>棉布</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>牛仔布</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>皮革</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果冻</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Stiffness from the root to the tip</source>
        <translation>从根部到末端方向的刚度</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Stiffness against being skewed</source>
        <translation>抵抗斜向变形的刚度</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Stiffness against curling</source>
        <translation>抵抗卷曲的刚度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Stiffness against being squashed</source>
        <translation>抵抗挤压的刚度</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>形状记忆</translation>
    </message>
    <message>
        <source>How quickly it springs back to its drawn shape</source>
        <translation>弹回原画形状的快慢</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Calms motion within the piece</source>
        <translation>抑制模拟体内部的运动</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Slows it as a whole, and lets the wind carry it</source>
        <translation>使整体减速，并使其能被风吹动</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>More makes it swing quicker, and hang straighter when tilted</source>
        <translation>越大摆动越快，倾斜时也垂得越直</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rig</source>
        <translation>绑定(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>片段(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>&amp;New Group</source>
        <translation>新建组(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Famil&amp;y</source>
        <translation>家族(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyforms</source>
        <translation>关键形状(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>参数(&amp;P)</translation>
    </message>
    <message>
        <source>The A&amp;rt</source>
        <translation>原画(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动作(&amp;M)</translation>
    </message>
</context>
<context>
    <name>MotionList</name>
    <message>
        <source>Motions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Only in the project</source>
        <translation>仅在项目中</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>MotionSection</name>
    <message>
        <source>This motion</source>
        <translation>此动作</translation>
    </message>
    <message>
        <source>Motion name</source>
        <translation>动作名称</translation>
    </message>
    <message>
        <source>Hosts play the motions of the group Idle by themselves.</source>
        <translation>宿主程序会自动播放 Idle 组的动作。</translation>
    </message>
    <message>
        <source>A motion of the model is delivered with it. Any other is kept only in the project.</source>
        <translation>模型的动作会随模型交付。其他动作只保存在项目中。</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未设</translation>
    </message>
    <message>
        <source>%1, in seconds. Type -1 to leave it to the runtime, which takes one second.</source>
        <translation>%1（秒）。输入 -1 则交给运行时，即一秒。</translation>
    </message>
    <message>
        <source>How far a recording may stray when it becomes keys, in percent of half a range</source>
        <translation>录制转为关键帧时允许的偏差（半个范围的百分比）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>淡化</translation>
    </message>
    <message>
        <source>in</source>
        <translation>入</translation>
    </message>
    <message>
        <source>out</source>
        <translation>出</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Within %</source>
        <translation>容差 %</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Part of the model</source>
        <translation>属于模型</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Motion group</source>
        <translation>动作组</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Fade-in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Fade-out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>移除声音</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>%1 to %2, guessed</source>
        <translation>%1 至 %2（推测）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>PartActions</name>
    <message>
        <source>Its slider is under Toggles, and an expression switches it.</source>
        <translation>其滑块位于 Toggles 之下，并可通过表情切换。</translation>
    </message>
    <message>
        <source>Put into a New &amp;Part…</source>
        <translation>放入新部件(&amp;P)…</translation>
    </message>
    <message>
        <source>New Part</source>
        <translation>新部件</translation>
    </message>
    <message>
        <source>Make T&amp;oggle</source>
        <translation>创建开关(&amp;O)</translation>
    </message>
    <message>
        <source>Make O&amp;utfit Set</source>
        <translation>创建服装组(&amp;U)</translation>
    </message>
    <message>
        <source>Make Pose Group</source>
        <translation>创建姿势组</translation>
    </message>
    <message>
        <source>Hit Area</source>
        <translation>点击区域</translation>
    </message>
    <message>
        <source>Held by an Arm</source>
        <translation>由手臂持有</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Another Name…</source>
        <translation>其他名称…</translation>
    </message>
    <message>
        <source>Take out of Its Pose Group</source>
        <translation>移出姿势组</translation>
    </message>
</context>
<context>
    <name>PiecesSection</name>
    <message>
        <source>Pieces</source>
        <translation>模拟体</translation>
    </message>
    <message>
        <source>Simulate the selection</source>
        <translation>模拟所选对象</translation>
    </message>
    <message>
        <source>Simulate the selected meshes as one piece</source>
        <translation>将所选网格作为一个模拟体进行模拟</translation>
    </message>
    <message>
        <source>Click a mesh of hair, cloth or jelly on the model, and press Add.</source>
        <translation>点击模型上的头发、布料或果冻网格，然后按“添加”。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Delete the piece and its bake</source>
        <translation>删除模拟体及其烘焙结果</translation>
    </message>
</context>
<context>
    <name>PinsSection</name>
    <message>
        <source>Pins</source>
        <translation>固定点</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>固定端</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Held share</source>
        <translation>固定比例</translation>
    </message>
    <message>
        <source>How much of its length follows the rig outright</source>
        <translation>完全跟随绑定的部分占全长的比例</translation>
    </message>
    <message>
        <source>Clear what was painted</source>
        <translation>清除已涂绘的内容</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Paint pins</source>
        <translation>涂绘固定点</translation>
    </message>
    <message>
        <source>Paint stiffness</source>
        <translation>涂绘刚度</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
</context>
<context>
    <name>RoleMenu</name>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>前发</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>侧发</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>后发</translation>
    </message>
    <message>
        <source>Standing hair</source>
        <translation>呆毛</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Lash or lid</source>
        <translation>睫毛或眼皮</translation>
    </message>
    <message>
        <source>Eye white</source>
        <translation>眼白</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>眼珠</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>双眼皮</translation>
    </message>
    <message>
        <source>Whole eye</source>
        <translation>整只眼睛</translation>
    </message>
    <message>
        <source>Shut eye</source>
        <translation>闭眼</translation>
    </message>
    <message>
        <source>Smiling eye</source>
        <translation>笑眼</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>眉毛</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Whole mouth</source>
        <translation>整张嘴</translation>
    </message>
    <message>
        <source>Upper lip</source>
        <translation>上唇</translation>
    </message>
    <message>
        <source>Lower lip</source>
        <translation>下唇</translation>
    </message>
    <message>
        <source>Inside of the mouth</source>
        <translation>口腔</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>牙齿</translation>
    </message>
    <message>
        <source>Tongue</source>
        <translation>舌头</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>脸</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>鼻子</translation>
    </message>
    <message>
        <source>Blush</source>
        <translation>脸红</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>耳环</translation>
    </message>
    <message>
        <source>Headwear</source>
        <translation>头饰</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>脖子</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>上身</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>裙子</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>裤子</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>丝带</translation>
    </message>
    <message>
        <source>Tie or necklace</source>
        <translation>领带或项链</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>L</source>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <translation>右</translation>
    </message>
    <message>
        <source>The rig cannot be built. The model is as it was.</source>
        <translation>无法建立绑定。模型保持原样。</translation>
    </message>
    <message>
        <source>Side by Its Place</source>
        <translation>按位置判断左右</translation>
    </message>
    <message>
        <source>The Character&apos;s Left</source>
        <translation>角色的左侧</translation>
    </message>
    <message>
        <source>The Character&apos;s Right</source>
        <translation>角色的右侧</translation>
    </message>
    <message>
        <source>Both Sides</source>
        <translation>左右两侧</translation>
    </message>
    <message>
        <source>Shut mouth</source>
        <translation>闭合的嘴</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Physics, looping</source>
        <translation>物理（循环）</translation>
    </message>
    <message>
        <source>Physics, from rest</source>
        <translation>物理（从静止开始）</translation>
    </message>
    <message>
        <source>%1 s, frame %2</source>
        <translation>%1 秒，第 %2 帧</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>Part switches</source>
        <translation>部件切换</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>其他曲线</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>所有关键帧</translation>
    </message>
    <message>
        <source>Physics writes this parameter, so keys on it show only where no physics plays.</source>
        <translation>物理会写入此参数，所以其关键帧只在不运行物理的地方生效。</translation>
    </message>
    <message>
        <source>In VTube Studio, face tracking overrides an idle motion on this parameter.</source>
        <translation>在 VTube Studio 中，面部追踪会覆盖待机动作的此参数。</translation>
    </message>
    <message>
        <source>VTube Studio blinks or breathes with this parameter, which overrides an idle motion.</source>
        <translation>VTube Studio 用此参数眨眼或呼吸，会覆盖待机动作。</translation>
    </message>
    <message>
        <source>The native and web runtimes switch only the parts that are in a pose group.</source>
        <translation>原生和网页运行时只切换姿势组中的部件。</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>A rigging editor for Live2D-style models.</source>
        <translation>Live2D 风格模型的绑定编辑器。</translation>
    </message>
    <message>
        <source>Open the demo character.</source>
        <translation>打开示例角色。</translation>
    </message>
    <message>
        <source>Draw without OpenGL from now on, as when its driver is faulty.</source>
        <translation>今后不使用 OpenGL 绘制，适用于驱动程序有问题等情况。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A model3.json, moc3, folder or zip; a physics3.json, .cmo3 or project; or layered art.</source>
        <translation>model3.json、moc3、文件夹、zip、physics3.json、.cmo3、项目或分层原画。</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[文件]</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Radius: longer swings more slowly</source>
        <translation>Radius：越长摆动越慢</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>摇摆度</translation>
    </message>
    <message>
        <source>Mobility: higher keeps swinging longer</source>
        <translation>Mobility：越高摆动越持久</translation>
    </message>
    <message>
        <source>Reaction speed</source>
        <translation>反应速度</translation>
    </message>
    <message>
        <source>Delay: higher reacts sooner</source>
        <translation>Delay：越高反应越快</translation>
    </message>
    <message>
        <source>Convergence speed</source>
        <translation>收敛速度</translation>
    </message>
    <message>
        <source>Acceleration: higher pulls back down harder</source>
        <translation>Acceleration：越高向下回拉的力越强</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响度</translation>
    </message>
    <message>
        <source>Weight, in percent</source>
        <translation>Weight，以百分比表示</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Scale: parameter units per radian</source>
        <translation>Scale：每弧度对应的参数值</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Invert (Reflect): the other way round</source>
        <translation>反转（Reflect）：使方向相反</translation>
    </message>
    <message>
        <source>Pendulum no.</source>
        <translation>摆锤No</translation>
    </message>
    <message>
        <source>Pendulum no. (VertexIndex): the segment whose angle is read</source>
        <translation>摆锤No（VertexIndex）：读取哪一节的角度</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>skeleton</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替代</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
</context>
<context>
    <name>WindSection</name>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Metres a second. Wind is for judging a material: runtimes have none, so it is not baked</source>
        <translation>单位为米/秒。风仅用于评估材质：运行时没有风，因此不会被烘焙</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>Degrees, clockwise from blowing to the right</source>
        <translation>单位为度，以向右吹为起点顺时针计算</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>How much the speed varies</source>
        <translation>风速的变化幅度</translation>
    </message>
    <message>
        <source>Gust size</source>
        <translation>阵风尺度</translation>
    </message>
    <message>
        <source>Metres across the largest gusts</source>
        <translation>最大阵风的宽度，单位为米</translation>
    </message>
    <message>
        <source>Gust rate</source>
        <translation>阵风频率</translation>
    </message>
    <message>
        <source>How many come in a second</source>
        <translation>每秒的阵风次数</translation>
    </message>
    <message>
        <source>How many layers of ever smaller gusts there are</source>
        <translation>逐层变小的阵风共有几层</translation>
    </message>
    <message>
        <source>How much smaller each layer is</source>
        <translation>每层缩小的程度</translation>
    </message>
    <message>
        <source>How strong each layer is, against the one before</source>
        <translation>每层相对于上一层的强度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same gusts</source>
        <translation>相同的种子产生相同的阵风</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Layer shrink</source>
        <translation>逐层缩小</translation>
    </message>
    <message>
        <source>Layer strength</source>
        <translation>逐层强度</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Next Workspace</source>
        <translation>下一个工作区(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Furiko</source>
        <translation>关于 Furiko(&amp;A)</translation>
    </message>
    <message>
        <source>A rigging editor for Live2D-style models, under the MIT licence.

Furiko is independent of Live2D Inc. and holds none of its code. Live2D and Cubism are trademarks of Live2D Inc.</source>
        <translation>面向 Live2D 风格模型的绑定编辑器，采用 MIT 许可证。

Furiko 独立于 Live2D Inc.，不含其任何代码。Live2D 和 Cubism 是 Live2D Inc. 的商标。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>选择要交付的文件</translation>
    </message>
</context>
<context>
    <name>furiko::AdjustSection</name>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Whole rig</source>
        <translation>整个绑定</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Adjust every swing that is not locked. Body follows and face effects stay as they are.</source>
        <translation>调整所有未锁定的摆动。身体跟随和面部效果保持不变。</translation>
    </message>
    <message>
        <source>How far it swings, against the last saved version</source>
        <translation>摆动的幅度（相对于上次保存的版本）</translation>
    </message>
    <message>
        <source>How quickly it swings, against the last saved version</source>
        <translation>摆动的快慢（相对于上次保存的版本）</translation>
    </message>
    <message>
        <source>How long it goes on swinging, against the last saved version</source>
        <translation>摆动持续的时间（相对于上次保存的版本）</translation>
    </message>
</context>
<context>
    <name>furiko::AdvancedSection</name>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Minimum: what an input&apos;s minimum is mapped to</source>
        <translation>Minimum：输入的最小值所映射到的值</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Default: what the middle of an input&apos;s range is mapped to</source>
        <translation>Default：输入范围的中点所映射到的值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Maximum: what an input&apos;s maximum is mapped to</source>
        <translation>Maximum：输入的最大值所映射到的值</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>组 ID</translation>
    </message>
    <message>
        <source>Id: streaming apps keep their settings for a group under it</source>
        <translation>Id：直播软件以此保存各组的设置</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>角度（°）</translation>
    </message>
    <message>
        <source>Free wiring</source>
        <translation>自由连接</translation>
    </message>
    <message>
        <source>Play and export the group even if it has no input or no output, reads its own output, or drives what another group does</source>
        <translation>即使该组没有输入或输出、读取自身的输出，或与其他组驱动同一参数，也照常播放和导出</translation>
    </message>
</context>
<context>
    <name>furiko::AgentServer</name>
    <message>
        <source>Another Furiko window already allows them.</source>
        <translation>另一个 Furiko 窗口已允许智能体。</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>An agent wrote %1</source>
        <translation>智能体写入了 %1</translation>
    </message>
    <message>
        <source>Allow A&amp;gents</source>
        <translation>允许智能体(&amp;G)</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>允许智能体期间，当前用户的程序可通过“furiko-cli mcp --attach”读取和更改已打开的文档</translation>
    </message>
    <message>
        <source>○ Agents allowed</source>
        <translation>○ 已允许智能体</translation>
    </message>
    <message numerus="yes">
        <source>● %n agent(s) connected</source>
        <translation>
            <numerusform>● 已连接 %n 个智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents cannot be allowed.</source>
        <translation>无法允许智能体。</translation>
    </message>
</context>
<context>
    <name>furiko::AnimateActions</name>
    <message>
        <source>&amp;Empty, 3 Seconds</source>
        <translation>空白，3 秒(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Idle</source>
        <translation>待机(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Nod</source>
        <translation>点头(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Shake the Head</source>
        <translation>摇头(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tilt the Head</source>
        <translation>歪头(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Laugh</source>
        <translation>大笑(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;urprise</source>
        <translation>惊讶(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Motion</source>
        <translation>新建动作(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate the Motion</source>
        <translation>复制动作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close the Loop</source>
        <translation>闭合循环(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;duce Keys</source>
        <translation>精简关键帧(&amp;D)</translation>
    </message>
    <message>
        <source>Keys in the motion now: %1</source>
        <translation>动作现在有 %1 个关键帧。</translation>
    </message>
    <message>
        <source>Choose a &amp;Sound…</source>
        <translation>选择声音(&amp;S)…</translation>
    </message>
    <message>
        <source>Key the &amp;Mouth</source>
        <translation>生成口型关键帧(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bake Physics into It</source>
        <translation>将物理烘焙到其中(&amp;B)</translation>
    </message>
    <message>
        <source>Bake Physics into &amp;All Motions</source>
        <translation>将物理烘焙到所有动作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;This Motion</source>
        <translation>此动作(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>缓入缓出(&amp;E)</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>缓入(&amp;I)</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>缓出(&amp;O)</translation>
    </message>
    <message>
        <source>O&amp;vershoot</source>
        <translation>过冲(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Anticipate</source>
        <translation>预备动作(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;tepped</source>
        <translation>阶梯(&amp;T)</translation>
    </message>
    <message>
        <source>Stepped to the &amp;Next Value</source>
        <translation>反向阶梯(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>缓动(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Key at the Playhead</source>
        <translation>在播放头处设关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>删除关键帧(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All Keys</source>
        <translation>选择所有关键帧(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t Keys</source>
        <translation>剪切关键帧(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>复制关键帧(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste at the Playhead</source>
        <translation>粘贴到播放头处(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;onto the Selected Rows</source>
        <translation>粘贴到所选行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右镜像(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>倒转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Snap to Frames</source>
        <translation>吸附到帧(&amp;S)</translation>
    </message>
    <message>
        <source>One Frame Earl&amp;ier</source>
        <translation>提前一帧(&amp;I)</translation>
    </message>
    <message>
        <source>One Frame &amp;Later</source>
        <translation>推后一帧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Previous &amp;Frame</source>
        <translation>上一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Next F&amp;rame</source>
        <translation>下一帧(&amp;R)</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>上一个关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>下一个关键帧(&amp;N)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>到开头(&amp;S)</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>到结尾(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Work Area Starts Here</source>
        <translation>工作区间从此开始(&amp;W)</translation>
    </message>
    <message>
        <source>Work &amp;Area Ends Here</source>
        <translation>工作区间到此结束(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the Work Area</source>
        <translation>清除工作区间(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Trim to the Work Area</source>
        <translation>修剪到工作区间(&amp;T)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>曲线图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>洋葱皮(&amp;O)</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>时间轴(&amp;L)</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>选择声音</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3)</source>
        <translation>声音 (*.wav *.mp3)</translation>
    </message>
    <message>
        <source>Add an &amp;Event at the Playhead…</source>
        <translation>在播放头处添加事件(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>furiko::ArtActions</name>
    <message>
        <source>Re&amp;load Art</source>
        <translation>重新载入原画(&amp;L)</translation>
    </message>
    <message>
        <source>Reload Art from &amp;Another File…</source>
        <translation>从其他文件重新载入原画(&amp;A)…</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>重新载入原画</translation>
    </message>
    <message>
        <source>&amp;Mesh Density</source>
        <translation>网格密度(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>粗略(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>标准(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>精细(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Very Fine</source>
        <translation>极精细(&amp;V)</translation>
    </message>
    <message>
        <source>The meshes cannot be made. The model is as it was.</source>
        <translation>无法生成网格。模型未作更改。</translation>
    </message>
    <message>
        <source>No layer has new pixels. Reload the art all the same?</source>
        <translation>没有图层的像素发生变化。仍要重新载入原画吗？</translation>
    </message>
    <message>
        <source>Reload the art? What you made by hand is kept.</source>
        <translation>要重新载入原画吗？手动制作的内容会保留。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reload Art with Deleted Layers</source>
        <translation>连同已删除的图层重新载入原画</translation>
    </message>
    <message>
        <source>Layered art (*.psd *.psb *.ora *.kra *.png)</source>
        <translation>分层画稿 (*.psd *.psb *.ora *.kra *.png)</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet…</source>
        <translation>姿势一览(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>furiko::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>furiko::BoneTool</name>
    <message>
        <source>Drag the ring to pose the arm. Reset the pose to edit its joints.</source>
        <translation>拖动圆环可摆动手臂。要编辑关节，请先重置姿势。</translation>
    </message>
    <message>
        <source>Click the meshes of an arm, with Shift for more. Drag a ring to pose an arm.</source>
        <translation>点击手臂的网格，按住 Shift 可多选。拖动圆环可摆动手臂。</translation>
    </message>
    <message>
        <source>Click the shoulder, which is the root.</source>
        <translation>点击作为根部的肩膀。</translation>
    </message>
    <message>
        <source>Click the next joint, and last the tip of the hand. Enter finishes.</source>
        <translation>点击下一个关节，最后点击指尖。按 Enter 完成。</translation>
    </message>
    <message>
        <source>Drag the ring to pose the arm. Drag a joint to move it (the tip with Shift), or a bone to add one. Ctrl+click removes one.</source>
        <translation>拖动圆环可摆动手臂。拖动关节可移动（末端按住 Shift），拖动骨骼可添加关节，Ctrl+点击可删除。</translation>
    </message>
</context>
<context>
    <name>furiko::BrushTool</name>
    <message>
        <source>Drag to push the points along. [ and ] change the size of the brush.</source>
        <translation>拖动以推移各点。按 [ 和 ] 改变笔刷大小。</translation>
    </message>
    <message>
        <source>Rub over a dent to smooth it out. [ and ] change the size of the brush.</source>
        <translation>在凹凸处涂抹即可抚平。按 [ 和 ] 改变笔刷大小。</translation>
    </message>
</context>
<context>
    <name>furiko::CanvasTool</name>
    <message>
        <source>That mesh or its part is locked. Select it in the tree, or unlock it there.</source>
        <translation>该网格或其部件已锁定。请在树中选择它，或在那里解锁。</translation>
    </message>
</context>
<context>
    <name>furiko::ChainView</name>
    <message>
        <source>Chain</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>How the selected group chains. A dashed line is a swing that comes too late in the list to be seen.</source>
        <translation>所选组的串联关系。虚线表示该摆动在列表中过于靠后，无法被读取。</translation>
    </message>
</context>
<context>
    <name>furiko::ChangesPanel</name>
    <message>
        <source>Copy as Text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Copy the lines that are unfolded, for a note to the client</source>
        <translation>复制已展开的行，用于给客户的说明</translation>
    </message>
    <message>
        <source>What changed since</source>
        <translation>更改比较基准</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>Copied the changes.</source>
        <translation>已复制变化。</translation>
    </message>
</context>
<context>
    <name>furiko::CheckPanel</name>
    <message>
        <source>Repair the Files</source>
        <translation>修复文件</translation>
    </message>
    <message>
        <source>Apply every fix that changes no movement. The files on disk change when you export the whole model.</source>
        <translation>应用所有不改变运动的修复。磁盘上的文件会在导出整个模型时更改。</translation>
    </message>
    <message>
        <source>Show %1 intended</source>
        <translation>显示 %1 个有意为之的项</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>furiko::Checker</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Errors: %1 · Warnings: %2 · Notices: %3</source>
        <translation>错误：%1 · 警告：%2 · 提示：%3</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The check: %1</source>
        <translation>检查：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ClipSheet</name>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Export a Clip</source>
        <translation>导出短片</translation>
    </message>
    <message>
        <source>%1p</source>
        <translation>%1p</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left caption</source>
        <translation>左侧字幕</translation>
    </message>
    <message>
        <source>Right caption</source>
        <translation>右侧字幕</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水印</translation>
    </message>
    <message>
        <source>Both versions play “%1” side by side.</source>
        <translation>两个版本并排播放“%1”。</translation>
    </message>
</context>
<context>
    <name>furiko::CommandFinder</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>输入命令名称</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>furiko::ConflictDialog</name>
    <message>
        <source>Changed on Both Sides</source>
        <translation>两边都有更改</translation>
    </message>
    <message>
        <source>In Furiko</source>
        <translation>Furiko 中</translation>
    </message>
    <message>
        <source>In the model&apos;s files</source>
        <translation>模型文件中</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用文件的</translation>
    </message>
    <message>
        <source>Another program has changed the model&apos;s files where you have edits. All its other changes are taken as they are. The model shows what you choose.</source>
        <translation>另一个程序在你编辑过的地方更改了模型文件。它的其他更改会直接采用。模型会显示你所选的结果。</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>全部保留我的</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>全部采用文件的</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
</context>
<context>
    <name>furiko::ContactRows</name>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1 接触 %2</translation>
    </message>
    <message>
        <source>%1 is covered by %2</source>
        <translation>%1 被 %2 遮住</translation>
    </message>
</context>
<context>
    <name>furiko::CorePreview</name>
    <message>
        <source>Pose with Cubism &amp;Core</source>
        <translation>用 Cubism Core 摆姿势(&amp;C)</translation>
    </message>
    <message>
        <source>Forget the Cubism Core Library</source>
        <translation>忘记 Cubism Core 库</translation>
    </message>
    <message>
        <source>Choose the Cubism Core &amp;Library…</source>
        <translation>选择 Cubism Core 库(&amp;L)…</translation>
    </message>
    <message>
        <source>The Cubism Core Library, from Live2D&apos;s SDK</source>
        <translation>Live2D SDK 中的 Cubism Core 库</translation>
    </message>
    <message>
        <source>Libraries (*.dll *.so *.dylib);;All files (*)</source>
        <translation>库 (*.dll *.so *.dylib);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Starting Cubism Core…</source>
        <translation>正在启动 Cubism Core…</translation>
    </message>
    <message>
        <source>That library cannot be used.</source>
        <translation>无法使用该库。</translation>
    </message>
    <message>
        <source>The check no longer uses Cubism Core.</source>
        <translation>检查不再使用 Cubism Core。</translation>
    </message>
    <message>
        <source>The check now tries each model in Cubism Core %1.</source>
        <translation>此后检查会在 Cubism Core %1 中试用每个模型。</translation>
    </message>
</context>
<context>
    <name>furiko::DeliveryPanel</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>There is no model, so only the physics3.json goes.</source>
        <translation>没有模型，因此只交付 physics3.json。</translation>
    </message>
</context>
<context>
    <name>furiko::ExportSheet</name>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>整个模型</translation>
    </message>
    <message>
        <source>Model as a zip</source>
        <translation>模型 Zip</translation>
    </message>
    <message>
        <source>Into a .cmo3</source>
        <translation>写入 .cmo3</translation>
    </message>
    <message>
        <source>The Original Project</source>
        <translation>原始项目</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor 项目 (*.cmo3)</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>显示检查</translation>
    </message>
    <message>
        <source>Cubism physics (*physics3.json)</source>
        <translation>Cubism 物理 (*physics3.json)</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism 模型 (*model3.json)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Only the physics3.json is written, with the groups that play and the frame rate.</source>
        <translation>只写入 physics3.json，其中包含生效的组和帧率。</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1 已存在，将被替换。</translation>
    </message>
    <message>
        <source>Choose the Original…</source>
        <translation>选择原文件…</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>原文件：%1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>A Before-and-After Clip…</source>
        <translation>前后对比短片…</translation>
    </message>
    <message>
        <source>This is the model&apos;s own folder, so only the files that you changed are replaced, even the moc3. Each leaves a .bak copy.</source>
        <translation>这是模型自己的文件夹，因此只替换你改动过的文件（包括 moc3）。每个文件都会留下 .bak 副本。</translation>
    </message>
    <message>
        <source>This is experimental: no such copy has been opened in Cubism Editor yet. The original is left as it is. The copy gets the physics, and your parameters, keyforms and deformers.</source>
        <translation>这是实验性功能：此类副本尚未在 Cubism Editor 中打开过。原文件保持不变。副本会得到物理，以及你的参数、关键形状和变形器。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>These edits cannot go back. Undo them, or go on to write only the physics.</source>
        <translation>以下编辑无法写回。请撤销它们，或继续以仅写入物理。</translation>
    </message>
    <message>
        <source>The copy will be without these:</source>
        <translation>副本将不包含以下内容：</translation>
    </message>
    <message>
        <source>A Video…</source>
        <translation>视频…</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原始尺寸</translation>
    </message>
    <message>
        <source>At most %1 pixels</source>
        <translation>最大 %1 像素</translation>
    </message>
    <message>
        <source>The list has the sizes of the textures before they are made smaller.</source>
        <translation>列表显示的是纹理缩小之前的大小。</translation>
    </message>
</context>
<context>
    <name>furiko::FamilyActions</name>
    <message>
        <source>Lin&amp;k as a Family</source>
        <translation>链接为家族(&amp;K)</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>离开家族</translation>
    </message>
    <message>
        <source>Suggest a Family</source>
        <translation>推荐家族</translation>
    </message>
    <message>
        <source>No three groups outside a family are nearly alike.</source>
        <translation>家族之外没有三个相近的组。</translation>
    </message>
    <message>
        <source>Suggestion %1 of %2: the selected groups are nearly alike.</source>
        <translation>推荐 %1 / %2：所选的组很相近。</translation>
    </message>
</context>
<context>
    <name>furiko::FamilySection</name>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>How much the members&apos; reaction speeds differ, so that they do not swing in step</source>
        <translation>成员的反应速度相差多少，使它们不会同步摆动</translation>
    </message>
    <message>
        <source>Follow the master: %1</source>
        <translation>跟随主组：%1</translation>
    </message>
    <message>
        <source>While it is ticked, this value follows the master.</source>
        <translation>勾选时，此数值跟随主组。</translation>
    </message>
    <message>
        <source>It follows “%1” in:</source>
        <translation>跟随“%1”的数值：</translation>
    </message>
    <message>
        <source>Select Master</source>
        <translation>选择主组</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) follow this master.</source>
        <translation>
            <numerusform>%n 个组跟随此主组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select Members</source>
        <translation>选择成员</translation>
    </message>
    <message>
        <source>Link makes the others follow “%1”.</source>
        <translation>链接后，其他组将跟随“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n other group(s) are nearly alike.</source>
        <translation>
            <numerusform>另有 %n 个相近的组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select several groups to link them.</source>
        <translation>选择多个组即可链接。</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>选择它们</translation>
    </message>
</context>
<context>
    <name>furiko::FeelBar</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Seconds of one free swing</source>
        <translation>自由摆动一次的秒数</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>Seconds from the start of the motion to the first peak</source>
        <translation>从动作开始到第一个峰值的秒数</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>The farthest that any output goes, against its parameter&apos;s end</source>
        <translation>各输出达到的最大幅度，相对于其参数的极限值</translation>
    </message>
    <message>
        <source>Asked and reached</source>
        <translation>目标值与实际值</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>%1, s</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1. Type a value or drag its name, and the pendulum is solved for it.</source>
        <translation>%1。输入数值或拖动其名称，即可据此求解摆锤。</translation>
    </message>
    <message>
        <source>First peak</source>
        <translation>首个峰值</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1: asked %2, reached %3</source>
        <translation>%1：目标 %2，实际 %3</translation>
    </message>
    <message>
        <source>That cannot be met; this is the nearest.</source>
        <translation>无法达到该目标；这是最接近的结果。</translation>
    </message>
    <message>
        <source>Seconds until every output is still, after the worst of several pulls, steps and shakes, which the curve shows as a shade</source>
        <translation>所有输出静止所需的秒数，取多次拉动、阶跃和摇晃中最长的一次，在曲线后以阴影显示</translation>
    </message>
</context>
<context>
    <name>furiko::FileList</name>
    <message>
        <source>Files to Deliver</source>
        <translation>要交付的文件</translation>
    </message>
    <message>
        <source>These stay behind unless you tick them</source>
        <translation>除非勾选，否则不交付</translation>
    </message>
    <message>
        <source>These go along unless you untick them</source>
        <translation>除非取消勾选，否则一并交付</translation>
    </message>
    <message>
        <source>The model names these, so they always go</source>
        <translation>模型指定了这些文件，因此总会交付</translation>
    </message>
    <message>
        <source>Delivered: %1 of %2 files, %3</source>
        <translation>交付：%2 个文件中的 %1 个，%3</translation>
    </message>
</context>
<context>
    <name>furiko::FileNews</name>
    <message>
        <source>Locate the Model…</source>
        <translation>指定模型…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1（另有 %n 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>Write Them Again</source>
        <translation>重新写入</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>furiko::FilmSheet</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>显示范围</translation>
    </message>
    <message>
        <source>%1 (needs ffmpeg)</source>
        <translation>%1（需要 ffmpeg）</translation>
    </message>
    <message>
        <source>WebM, for OBS and the web</source>
        <translation>WebM，用于 OBS 和网页</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>动态 WebP</translation>
    </message>
    <message>
        <source>GIF, for chat</source>
        <translation>GIF，用于聊天</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>动态 PNG</translation>
    </message>
    <message>
        <source>A numbered PNG for each frame</source>
        <translation>每帧一张带序号的 PNG</translation>
    </message>
    <message>
        <source>MP4, which is never transparent</source>
        <translation>MP4，不能透明</translation>
    </message>
    <message>
        <source>ProRes 4444, for video editors</source>
        <translation>ProRes 4444，用于视频剪辑</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>舞台所显示的内容</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>全身</translation>
    </message>
    <message>
        <source>A close-up of the selection</source>
        <translation>所选部分的特写</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1 已存在，将被替换。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>furiko::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>修复 %1 项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Not Intended</source>
        <translation>并非有意</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>有意为之</translation>
    </message>
    <message>
        <source>List this again</source>
        <translation>重新列出此项</translation>
    </message>
    <message>
        <source>It is meant to be so. The project remembers that, and the check stops listing it.</source>
        <translation>这是有意为之的。项目会记住这一点，检查将不再列出它。</translation>
    </message>
    <message>
        <source>What would go wrong for the client is listed here, with its fix.</source>
        <translation>客户那边可能出现的问题及其修复方法会列在此处。</translation>
    </message>
</context>
<context>
    <name>furiko::FrameRateMenu</name>
    <message>
        <source>Frame R&amp;ate</source>
        <translation>帧率(&amp;A)</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Other (%1)…</source>
        <translation>其他（%1）…</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second, from 1 to 240</source>
        <translation>每秒帧数，1 至 240</translation>
    </message>
    <message>
        <source>Keep the feel at %1?</source>
        <translation>要在 %1 下保持原有动感吗？</translation>
    </message>
    <message>
        <source>The same values swing differently at another rate. Furiko can refit every group so that it moves as it does at %1.</source>
        <translation>相同的数值在不同帧率下摆动效果不同。Furiko 可以重新拟合所有组，使其运动与 %1 时一致。</translation>
    </message>
    <message>
        <source>Refit the Groups</source>
        <translation>重新拟合各组</translation>
    </message>
    <message>
        <source>Only Change the Rate</source>
        <translation>仅更改帧率</translation>
    </message>
    <message>
        <source>“%1” is left alone, %2% off its old swing, as no refit did better.</source>
        <translation>“%1”重新拟合后并无改善，因此保持不变，与原摆动偏差 %2%。</translation>
    </message>
    <message numerus="yes">
        <source>Refitted %1 of %n group(s). The Log has each one.</source>
        <translation>
            <numerusform>已重新拟合 %n 个组中的 %1 个。详情见“日志”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frame rate (Fps): the preview and the exported physics both run at it</source>
        <translation>帧率（Fps）：预览和导出的物理均以此帧率运行</translation>
    </message>
    <message>
        <source>Rewiring comes closer still, but a group may gain inputs, outputs and a segment.</source>
        <translation>同时调整连线会更接近，但组可能会增加输入、输出和一节摆锤。</translation>
    </message>
    <message>
        <source>Refit and Rewire</source>
        <translation>重新拟合并调整连线</translation>
    </message>
    <message>
        <source>“%1” is within %2% of its old swing in gentle motion and %3% in wild motion. It would have been up to %4% off.</source>
        <translation>“%1”与原摆动的差距在平缓动作中为 %2%，在剧烈动作中为 %3%。若不处理，最多会差 %4%。</translation>
    </message>
</context>
<context>
    <name>furiko::GroupActions</name>
    <message>
        <source>&amp;Blank Pendulum</source>
        <translation>空白摆锤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy, Without Outputs</source>
        <translation>副本（不含输出）(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mirrored Copy</source>
        <translation>镜像副本(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find Group</source>
        <translation>查找组(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore Generated Values</source>
        <translation>恢复生成值(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Select &amp;Previous</source>
        <translation>选择上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Select Ne&amp;xt</source>
        <translation>选择下一个(&amp;X)</translation>
    </message>
    <message>
        <source>Pendulum %1</source>
        <translation>摆锤 %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>%1 mirrored</source>
        <translation>%1 镜像</translation>
    </message>
    <message>
        <source>Name Groups by What They Mo&amp;ve</source>
        <translation>按所驱动的内容命名组(&amp;V)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>Copied “%1”</source>
        <translation>已复制“%1”</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>粘贴摆锤</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>粘贴输入</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>粘贴手感</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>库(&amp;L)</translation>
    </message>
    <message>
        <source>From the &amp;Library…</source>
        <translation>从库中选择(&amp;L)…</translation>
    </message>
    <message>
        <source>Fit Sc&amp;ale to the Test Motions</source>
        <translation>按测试动作适配倍率(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solo on the Stage</source>
        <translation>在舞台上独奏(&amp;S)</translation>
    </message>
    <message>
        <source>Lo&amp;ck</source>
        <translation>锁定(&amp;C)</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>类型(&amp;I)</translation>
    </message>
</context>
<context>
    <name>furiko::GroupDelegate</name>
    <message>
        <source>solo</source>
        <translation>单独</translation>
    </message>
</context>
<context>
    <name>furiko::GroupList</name>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>No group matches the search.</source>
        <translation>没有匹配的组。</translation>
    </message>
    <message>
        <source>Rename Folder</source>
        <translation>重命名文件夹</translation>
    </message>
    <message>
        <source>No groups yet. Press New to have them suggested, or to take one from the Library.</source>
        <translation>还没有组。按“新建”获取建议，或从库中选取。</translation>
    </message>
</context>
<context>
    <name>furiko::GroupListModel</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>跟随“%1”</translation>
    </message>
    <message>
        <source>Click to select the groups of %1, or double-click to rename it.</source>
        <translation>单击选择 %1 中的组，双击重命名。</translation>
    </message>
    <message>
        <source>Other groups follow this one.</source>
        <translation>有其他组跟随此组。</translation>
    </message>
    <message>
        <source>It was changed by hand after it was generated.</source>
        <translation>生成后被手动更改过。</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>类型：%1</translation>
    </message>
</context>
<context>
    <name>furiko::GroupsPanel</name>
    <message>
        <source>Search groups</source>
        <translation>搜索组</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新建组</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>active %1 / %2</source>
        <translation>生效 %1 / %2</translation>
    </message>
</context>
<context>
    <name>furiko::HeadTool</name>
    <message>
        <source>Drag to turn the head and key it at the playhead. With Shift it tilts, and with Ctrl the body moves. A ring moves an arm.</source>
        <translation>拖动可转头并在播放头处打关键帧。按住 Shift 倾斜，按住 Ctrl 移动身体。圆环可移动手臂。</translation>
    </message>
</context>
<context>
    <name>furiko::ImportDialog</name>
    <message>
        <source>Groups to import</source>
        <translation>要导入的组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Parameters to map</source>
        <translation>要映射的参数</translation>
    </message>
    <message>
        <source>Not in this model</source>
        <translation>此模型中没有</translation>
    </message>
    <message>
        <source>New to this rig</source>
        <translation>此绑定中新增</translation>
    </message>
    <message>
        <source>Use instead</source>
        <translation>改用</translation>
    </message>
    <message>
        <source>&amp;Map…</source>
        <translation>映射(&amp;M)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>not mapped</source>
        <translation>未映射</translation>
    </message>
    <message>
        <source>Replaces “%1”</source>
        <translation>替换“%1”</translation>
    </message>
    <message>
        <source>Is added as %1</source>
        <translation>添加为 %1</translation>
    </message>
    <message>
        <source>Is added</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1, but is invalid. %2</source>
        <translation>%1，但无效。%2</translation>
    </message>
    <message>
        <source>The file has no groups.</source>
        <translation>文件中没有组。</translation>
    </message>
    <message>
        <source>Tick the groups to import.</source>
        <translation>请勾选要导入的组。</translation>
    </message>
    <message>
        <source>The frame rate changes from %1 to %2.</source>
        <translation>帧率将从 %1 变为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) with the same outputs will be switched off: %1</source>
        <translation>
            <numerusform>将关闭 %n 个输出相同的组：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>驱动对象</translation>
    </message>
    <message>
        <source>&amp;Replace groups that move the same</source>
        <translation>替换驱动相同参数的组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Preview on the model</source>
        <translation>在模型上预览(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add beside them</source>
        <translation>另行添加(&amp;A)</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>不导入</translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n missing parameter(s)</source>
        <translation>
            <numerusform>%1（不含 %n 个缺少的参数）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) were matched by their names. Check them above.</source>
        <translation>
            <numerusform>已按名称匹配 %n 个参数，请在上方核对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is left out, as its parameters are not here</source>
        <translation>因为没有它的参数而被略去</translation>
    </message>
    <message>
        <source>The file was tuned at %1. Its groups are refitted for %2, as closely as they can be.</source>
        <translation>该文件是在 %1 下调整的。它的组会尽量接近地重新拟合到 %2。</translation>
    </message>
</context>
<context>
    <name>furiko::InputsSection</name>
    <message>
        <source>Position X</source>
        <translation>位置X</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Influence %</source>
        <translation>影响度 %</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Nothing moves this pendulum yet. Add an input, or take some from the Library.</source>
        <translation>还没有任何输入驱动此摆锤。请添加输入，或从库中选取。</translation>
    </message>
</context>
<context>
    <name>furiko::Inspector</name>
    <message>
        <source>Pages of the group</source>
        <translation>组的页面</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Group commands</source>
        <translation>组操作</translation>
    </message>
    <message>
        <source>Select a group to see it swing and tune it, or give a parameter physics from the Library.</source>
        <translation>选择一个组以查看并调整其摆动，或从库中为参数添加物理。</translation>
    </message>
    <message>
        <source>Open the Library</source>
        <translation>打开库</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 It neither plays nor exports.</source>
        <translation>%1 该组不会播放，也不会导出。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message numerus="yes">
        <source>Edits apply to all %n selected groups</source>
        <translation>
            <numerusform>编辑将应用于所选的全部 %n 个组</numerusform>
        </translation>
    </message>
    <message>
        <source>The check lists %1 more.</source>
        <translation>检查中还有 %1 项。</translation>
    </message>
</context>
<context>
    <name>furiko::KeyActions</name>
    <message>
        <source>Add &amp;Key</source>
        <translation>添加关键点(&amp;K)</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>移除关键点(&amp;Y)</translation>
    </message>
    <message>
        <source>Mirror Key&amp;form</source>
        <translation>镜像关键形状(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>洋葱皮(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New Parameter…</source>
        <translation>新建参数(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Change Parameter…</source>
        <translation>更改参数(&amp;C)…</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>删除参数</translation>
    </message>
</context>
<context>
    <name>furiko::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>正在录制，%1 秒。在舞台上移动鼠标或移动滑块，按 R 停止。</translation>
    </message>
    <message>
        <source>Choose a motion at the left, or make one with New Motion. Then drag the head or move a slider to set keys.</source>
        <translation>在左侧选择动作，或用“新建动作”创建一个。然后拖动头部或移动滑块来设置关键帧。</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag an end of the bar, or drag with Shift, to set the work area. Ctrl and the wheel zoom.</source>
        <translation>拖动可定位播放头。拖动横条的一端或按住 Shift 拖动可设置工作区间。Ctrl 加滚轮可缩放。</translation>
    </message>
    <message>
        <source>&amp;Edit the Event…</source>
        <translation>编辑事件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Event</source>
        <translation>删除事件(&amp;D)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>furiko::KnifeTool</name>
    <message>
        <source>Click a mesh to split it.</source>
        <translation>点击要分割的网格。</translation>
    </message>
    <message>
        <source>Drag a line across the mesh to split it in two.</source>
        <translation>拖出一条穿过网格的线，将其一分为二。</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryCard</name>
    <message>
        <source>no swing</source>
        <translation>无摆动</translation>
    </message>
    <message>
        <source>%1 s · rest %2 s</source>
        <translation>%1 秒 · 稳定 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryPanel</name>
    <message>
        <source>Search the Library</source>
        <translation>搜索库</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>要应用的内容</translation>
    </message>
    <message>
        <source>No entry matches the search.</source>
        <translation>没有匹配的条目。</translation>
    </message>
    <message>
        <source>Take all of it</source>
        <translation>全部应用</translation>
    </message>
    <message>
        <source>Only the pendulum</source>
        <translation>仅摆锤</translation>
    </message>
    <message>
        <source>Only the inputs</source>
        <translation>仅输入</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>作用于所选的组</translation>
    </message>
    <message>
        <source>For a parameter without physics</source>
        <translation>用于没有物理的参数</translation>
    </message>
    <message>
        <source>&amp;Save the Selected Group…</source>
        <translation>保存所选组(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Import Entries…</source>
        <translation>导入条目(&amp;I)…</translation>
    </message>
    <message>
        <source>Share &amp;All of Mine as a File…</source>
        <translation>以文件分享我的全部条目(&amp;A)…</translation>
    </message>
    <message>
        <source>My Entries</source>
        <translation>我的条目</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Recipes for several parameters</source>
        <translation>多参数配方</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>A pendulum alone</source>
        <translation>仅摆锤</translation>
    </message>
    <message>
        <source>Inputs alone</source>
        <translation>仅输入</translation>
    </message>
    <message>
        <source>Right-click to rename, share or delete it.</source>
        <translation>右键点击可重命名、分享或删除。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个组</numerusform>
        </translation>
    </message>
    <message>
        <source>A parameter without physics…</source>
        <translation>没有物理的参数…</translation>
    </message>
    <message>
        <source>Point at an entry to try it, and click to take it. Each shows the time of one swing and the time to rest.</source>
        <translation>指向条目可试用，单击即采用。每个条目显示摆动一次的时间和静止所需的时间。</translation>
    </message>
</context>
<context>
    <name>furiko::LinkSection</name>
    <message>
        <source>Live link</source>
        <translation>实时连接</translation>
    </message>
    <message>
        <source>To the VTube Studio on this computer</source>
        <translation>连接本机的 VTube Studio</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>恢复原始文件</translation>
    </message>
    <message>
        <source>Put back the physics that VTube Studio had before Sync</source>
        <translation>恢复同步之前 VTube Studio 的物理</translation>
    </message>
    <message>
        <source>Play the Take There</source>
        <translation>在那边播放片段</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s port</source>
        <translation>VTube Studio 的端口</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Write each edit into VTube Studio&apos;s copy of the model, and reload it there</source>
        <translation>把每次编辑写入 VTube Studio 中的模型副本，并在那里重新加载</translation>
    </message>
    <message>
        <source>Link state</source>
        <translation>连接状态</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>%1. Sync is now off.</source>
        <translation>%1。同步已关闭。</translation>
    </message>
    <message>
        <source>Play the chosen motion in VTube Studio, and lay its swing over Furiko&apos;s</source>
        <translation>在 VTube Studio 中播放所选动作，并把它的摆动叠加到 Furiko 的摆动上</translation>
    </message>
</context>
<context>
    <name>furiko::Log</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::MainWindow</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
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
        <translation>%1。</translation>
    </message>
    <message>
        <source>The graphics card could not draw this model, so Furiko draws it without OpenGL. It looks the same.</source>
        <translation>显卡无法绘制此模型，因此 Furiko 不使用 OpenGL 来绘制。外观相同。</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>面捕</translation>
    </message>
    <message>
        <source>The Group</source>
        <translation>组设置</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>模拟体</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Take the T&amp;our</source>
        <translation>开始导览(&amp;O)</translation>
    </message>
    <message>
        <source>Motions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>furiko::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
</context>
<context>
    <name>furiko::MappingList</name>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>breathing</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>眨眼</translation>
    </message>
    <message>
        <source>no input</source>
        <translation>无输入</translation>
    </message>
</context>
<context>
    <name>furiko::MappingsSection</name>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Delete the mapping</source>
        <translation>删除映射</translation>
    </message>
    <message>
        <source>Map another parameter</source>
        <translation>映射另一个参数</translation>
    </message>
    <message>
        <source>Tracking input</source>
        <translation>面捕输入</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>From</source>
        <translation>输入范围</translation>
    </message>
    <message>
        <source>Input from</source>
        <translation>输入起点</translation>
    </message>
    <message>
        <source>Input to</source>
        <translation>输入终点</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Hold the input to its range</source>
        <translation>把输入限制在范围内</translation>
    </message>
    <message>
        <source>To</source>
        <translation>输出范围</translation>
    </message>
    <message>
        <source>Output from</source>
        <translation>输出起点</translation>
    </message>
    <message>
        <source>Output to</source>
        <translation>输出终点</translation>
    </message>
    <message>
        <source>Hold the output to its range</source>
        <translation>把输出限制在范围内</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>More is calmer, and lags more. It is approximate here.</source>
        <translation>越大越平稳，延迟也越大。此处为近似。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>眨眼</translation>
    </message>
    <message>
        <source>Blink by itself</source>
        <translation>自动眨眼</translation>
    </message>
    <message>
        <source>Breathe</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Breathe, in place of following the input</source>
        <translation>呼吸，而不跟随输入</translation>
    </message>
</context>
<context>
    <name>furiko::MatchDialog</name>
    <message>
        <source>Choose what it should move like.</source>
        <translation>请选择要模仿的对象。</translation>
    </message>
    <message>
        <source>Match “%1”</source>
        <translation>匹配“%1”</translation>
    </message>
    <message>
        <source>What to match</source>
        <translation>匹配对象</translation>
    </message>
    <message>
        <source>How close it is</source>
        <translation>接近程度</translation>
    </message>
    <message>
        <source>Its keys in the motion “%1”</source>
        <translation>动作“%1”中的关键帧</translation>
    </message>
    <message>
        <source>Another Model…</source>
        <translation>其他模型…</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Match a Group of Another Model</source>
        <translation>匹配其他模型的组</translation>
    </message>
    <message>
        <source>Models and physics (*.model3.json *.physics3.json *.furiko *.zip)</source>
        <translation>模型和物理 (*.model3.json *.physics3.json *.furiko *.zip)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>It comes within %1% of that movement, and was %2% off.</source>
        <translation>与该动作的差距为 %1%，原为 %2%。</translation>
    </message>
    <message>
        <source>It is %1% off that movement, and no change comes clearly closer.</source>
        <translation>与该动作相差 %1%，没有明显更接近的改动。</translation>
    </message>
</context>
<context>
    <name>furiko::MeshStrip</name>
    <message>
        <source>What moves this</source>
        <translation>什么在驱动它</translation>
    </message>
    <message>
        <source>Parameters of the mesh</source>
        <translation>网格的参数</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>%n 个参数</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit Swing</source>
        <translation>编辑摆动</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>添加摆动</translation>
    </message>
    <message>
        <source>No group moves it.</source>
        <translation>没有组驱动它。</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>fed by</source>
        <translation>上游</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>更多组</translation>
    </message>
</context>
<context>
    <name>furiko::MeshTool</name>
    <message>
        <source>Click to add a vertex, and drag one to slide it. Shift+click joins two, and Ctrl+click deletes a vertex or an edge.</source>
        <translation>单击添加顶点，拖动可移动顶点。Shift+单击连接两点，Ctrl+单击删除顶点或边。</translation>
    </message>
    <message>
        <source>Click a mesh to edit its vertices.</source>
        <translation>单击网格以编辑其顶点。</translation>
    </message>
</context>
<context>
    <name>furiko::ModelView</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>&amp;Fit the Model</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Outline &amp;What the Group Moves</source>
        <translation>勾勒该组带动的部分(&amp;W)</translation>
    </message>
    <message>
        <source>Draw with Open&amp;GL</source>
        <translation>使用 OpenGL 绘制(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>This machine has no OpenGL that Furiko can use.</source>
        <translation>此电脑没有 Furiko 可用的 OpenGL。</translation>
    </message>
    <message>
        <source>The model is drawn without it, and looks the same.</source>
        <translation>将不使用它绘制模型，显示效果相同。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>跟随主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chequerboard</source>
        <translation>棋盘格(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>白色(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>黑色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Green Screen</source>
        <translation>绿幕(&amp;G)</translation>
    </message>
    <message>
        <source>Wi&amp;ring of the Whole Rig</source>
        <translation>整体连线(&amp;R)</translation>
    </message>
    <message>
        <source>Frame the &amp;Selection</source>
        <translation>缩放到所选对象(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide All Panels</source>
        <translation>隐藏所有面板(&amp;H)</translation>
    </message>
</context>
<context>
    <name>furiko::ModelWatcher</name>
    <message>
        <source>%1. Furiko shows the model as it was.</source>
        <translation>%1。Furiko 显示的仍是之前的模型。</translation>
    </message>
    <message>
        <source>The model&apos;s files have changed where you have edits. It cannot be exported until you choose.</source>
        <translation>模型文件在你编辑过的地方也有更改。做出选择之前无法导出。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Reloaded the model</source>
        <translation>已重新载入模型</translation>
    </message>
</context>
<context>
    <name>furiko::MotionPicker</name>
    <message>
        <source>Motion</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>What moves the model. A test motion is also what the response curve shows.</source>
        <translation>驱动模型的来源。测试动作也会用于响应曲线。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Test motions</source>
        <translation>测试动作</translation>
    </message>
    <message>
        <source>The model&apos;s motions</source>
        <translation>模型的动作</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
</context>
<context>
    <name>furiko::NumberField</name>
    <message>
        <source>The mean of values that differ</source>
        <translation>各值不同，显示的是平均值</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>furiko::ObjectSection</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>In deformer</source>
        <translation>所属变形器</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>所属部件</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Masked by</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Show Outside the Mask</source>
        <translation>反转蒙版</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加算（兼容）</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>乘算（兼容）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加（线性减淡）</translation>
    </message>
    <message>
        <source>Add (glow)</source>
        <translation>添加（发光）</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Linear burn</source>
        <translation>线性加深</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>线性光</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>%1, for Core 6</source>
        <translation>%1（需 Core 6）</translation>
    </message>
    <message>
        <source>Bézier grid</source>
        <translation>贝塞尔分割</translation>
    </message>
    <message>
        <source>Set in all keyforms</source>
        <translation>应用到所有关键形状</translation>
    </message>
    <message>
        <source>Otherwise the draw order, the opacity and the colours are set in the keyform nearest to the sliders</source>
        <translation>否则绘制顺序、不透明度和颜色只应用到最接近滑块的关键形状</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Select an object in the tree, or click the model.</source>
        <translation>请在树中选择对象，或单击模型。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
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
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>furiko::Opener</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>导入物理</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n group(s) from %1</source>
        <translation>
            <numerusform>已从 %1 导入 %n 个组</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>指定模型</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism 模型 (*model3.json)</translation>
    </message>
    <message>
        <source>Furiko did not close properly. Unsaved work on %1 was kept, from %2.</source>
        <translation>Furiko 上次未正常关闭。已保留 %1 在 %2 时未保存的内容。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Restored unsaved work on %1</source>
        <translation>已恢复 %1 未保存的内容</translation>
    </message>
    <message>
        <source>Keep the Modes, for Core 6</source>
        <translation>保留模式（需 Core 6）</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>物理、模型和项目 (*physics3.json *model3.json *.zip *.furiko *.cmo3);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Another program has overwritten your tuning in this model.</source>
        <translation>另一个程序覆盖了你在此模型中的调整。</translation>
    </message>
    <message>
        <source>Write It Again</source>
        <translation>重新写入</translation>
    </message>
    <message>
        <source>Forget It</source>
        <translation>不再保留</translation>
    </message>
    <message>
        <source>Open the Export Instead</source>
        <translation>改为打开导出</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor 项目 (*.cmo3)</translation>
    </message>
    <message>
        <source>Physics, models, art and projects (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;All files (*)</source>
        <translation>物理、模型、画稿和项目 (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>furiko::OutputRow</name>
    <message>
        <source>Show the range fan</source>
        <translation>显示范围扇形</translation>
    </message>
    <message>
        <source>Remove output</source>
        <translation>移除输出</translation>
    </message>
    <message>
        <source>A translation output always gives 0.</source>
        <translation>平移输出的结果始终为 0。</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>改为角度</translation>
    </message>
    <message>
        <source>max %1%</source>
        <translation>最大 %1%</translation>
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
        <translation>输出</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>This pendulum moves nothing yet. Add the parameter that it should swing.</source>
        <translation>此摆锤还没有带动任何参数。请添加要摆动的参数。</translation>
    </message>
    <message>
        <source>Fit target in percent</source>
        <translation>适配目标（百分比）</translation>
    </message>
    <message>
        <source>Keep ratios</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Reset Max</source>
        <translation>重置最大值</translation>
    </message>
    <message>
        <source>Add output</source>
        <translation>添加输出</translation>
    </message>
    <message>
        <source>Forget how far the outputs have gone</source>
        <translation>清除各输出已达到的最大幅度记录</translation>
    </message>
    <message>
        <source>Fit Scale to Max</source>
        <translation>按最大值适配倍率</translation>
    </message>
    <message>
        <source>Sets the scales so that the farthest each output has gone is the target. If they have hardly moved yet, the test motion is used.</source>
        <translation>调整倍率，使各输出达到过的最大幅度等于目标值。若输出几乎还没动过，则使用测试动作。</translation>
    </message>
    <message>
        <source>Scale all outputs alike, so that the farthest meets the target</source>
        <translation>等比缩放所有输出，使幅度最大者达到目标值</translation>
    </message>
    <message>
        <source>Fitted to the test motion.</source>
        <translation>已按测试动作适配。</translation>
    </message>
    <message>
        <source>Nothing to fit: the outputs are at the target already, or nothing moves them.</source>
        <translation>无需适配：输出已达到目标值，或没有被带动。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>适配到</translation>
    </message>
    <message>
        <source>Options of the fit</source>
        <translation>适配选项</translation>
    </message>
</context>
<context>
    <name>furiko::OwnEntries</name>
    <message>
        <source>Overwrite the entry “%1”?</source>
        <translation>要覆盖条目“%1”吗？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>操作失败。</translation>
    </message>
    <message>
        <source>Save in the Library</source>
        <translation>保存到库</translation>
    </message>
    <message>
        <source>Saved “%1” in the Library</source>
        <translation>已将“%1”保存到库</translation>
    </message>
    <message>
        <source>&amp;Overwrite with the Selected Group</source>
        <translation>用所选组覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>重命名条目</translation>
    </message>
    <message>
        <source>&amp;Share as a File…</source>
        <translation>以文件分享(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the entry “%1”?</source>
        <translation>要删除条目“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import Entries</source>
        <translation>导入条目</translation>
    </message>
    <message>
        <source>Furiko presets (*.json)</source>
        <translation>Furiko 预设 (*.json)</translation>
    </message>
    <message>
        <source>New in the Library: %1</source>
        <translation>库中新增：%1 个</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>以文件分享</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterButton</name>
    <message>
        <source>The model has no parameter %1.</source>
        <translation>模型没有参数 %1。</translation>
    </message>
    <message>
        <source>Parameter: %1</source>
        <translation>参数：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterChecklist</name>
    <message>
        <source>Tick These</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Ticks all that the search has found. Enter does the same.</source>
        <translation>勾选搜索到的全部参数。按 Enter 效果相同。</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDelegate</name>
    <message>
        <source>±%1 guessed</source>
        <translation>±%1（推测）</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDialog</name>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameter Range</source>
        <translation>参数范围</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Enter the range that it has in the model, so that the preview swings as the model will.</source>
        <translation>请输入该参数在模型中的范围，使预览的摆动与模型一致。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterPicker</name>
    <message>
        <source>Search, or type a new id</source>
        <translation>搜索或输入新 ID</translation>
    </message>
    <message>
        <source>Search parameters</source>
        <translation>搜索参数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>driven by %1</source>
        <translation>由 %1 驱动</translation>
    </message>
    <message>
        <source>used by this group</source>
        <translation>此组已使用</translation>
    </message>
    <message>
        <source>new parameter</source>
        <translation>新参数</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersModel</name>
    <message>
        <source>Driven by %1</source>
        <translation>由 %1 驱动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>搜索参数</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersView</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Reset to &amp;Default</source>
        <translation>重置为默认值(&amp;D)</translation>
    </message>
    <message>
        <source>Select the &amp;Group That Drives It</source>
        <translation>选择驱动它的组(&amp;G)</translation>
    </message>
    <message>
        <source>Edit &amp;Range…</source>
        <translation>编辑范围(&amp;R)…</translation>
    </message>
    <message>
        <source>No parameter matches the search.</source>
        <translation>没有匹配的参数。</translation>
    </message>
    <message>
        <source>Parameters appear here when a model is open or a group uses them.</source>
        <translation>打开模型或有组使用参数后，参数将显示在此处。</translation>
    </message>
    <message>
        <source>Give It &amp;Physics from the Library</source>
        <translation>从库中为其添加物理(&amp;P)</translation>
    </message>
</context>
<context>
    <name>furiko::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>furiko::PathOverlay</name>
    <message>
        <source>The keyforms allow no wider swing. Make them wider to go farther.</source>
        <translation>关键形状不允许更大的摆动。要摆得更远，请加大关键形状。</translation>
    </message>
    <message>
        <source>The pendulum cannot go all the way there; this is the nearest.</source>
        <translation>摆锤无法完全达到；这是最接近的结果。</translation>
    </message>
    <message>
        <source>Drag this dot along the path to make the swing quicker or slower.</source>
        <translation>沿轨迹拖动此点可使摆动变快或变慢。</translation>
    </message>
    <message>
        <source>Drag this later peak to set how fast the swing dies down.</source>
        <translation>拖动这个后续峰值可设置摆动衰减的快慢。</translation>
    </message>
    <message>
        <source>Drag this end to set how far it swings.</source>
        <translation>拖动此端可设置摆幅。</translation>
    </message>
    <message>
        <source>Drag a handle to shape the swing, or grab the lock and flick it.</source>
        <translation>拖动手柄调整摆动，或抓住发束拨动它。</translation>
    </message>
    <message>
        <source>%1 px · %2° · %3% of the keyforms&apos; %4 px</source>
        <translation>%1 px · %2° · 关键形状 %4 px 的 %3%</translation>
    </message>
    <message>
        <source>Show the Swing&apos;s &amp;Path</source>
        <translation>显示摆动轨迹(&amp;P)</translation>
    </message>
    <message>
        <source>Variati&amp;ons</source>
        <translation>变体(&amp;O)</translation>
    </message>
    <message>
        <source>Matc&amp;h…</source>
        <translation>匹配(&amp;H)…</translation>
    </message>
    <message>
        <source>Suggest &amp;Physics…</source>
        <translation>建议物理(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Mark Regions</source>
        <translation>标记区域(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the &amp;Eyes and the Face</source>
        <translation>标记眼睛和脸(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove All Regions</source>
        <translation>移除所有区域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Out</source>
        <translation>避开区域(&amp;K)</translation>
    </message>
</context>
<context>
    <name>furiko::PathTool</name>
    <message>
        <source>Click a mesh to bend it along a path.</source>
        <translation>点击要沿路径弯曲的网格。</translation>
    </message>
    <message>
        <source>Click along the lash or the lip to lay a path.</source>
        <translation>沿睫毛或嘴唇点击以放置路径。</translation>
    </message>
    <message>
        <source>Drag a handle to bend the selection. A click adds a handle, and Ctrl+click removes one.</source>
        <translation>拖动控制点可弯曲所选内容。点击添加控制点，Ctrl+点击删除。</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumCanvas</name>
    <message>
        <source>Pendulum</source>
        <translation>摆锤</translation>
    </message>
    <message>
        <source>Left and right pull the model. Up and down select a segment.</source>
        <translation>左右方向键拉动模型，上下方向键选择节。</translation>
    </message>
    <message>
        <source>Pull %1%</source>
        <translation>拉动 %1%</translation>
    </message>
    <message>
        <source>Drag sideways to pull</source>
        <translation>左右拖动以拉动</translation>
    </message>
    <message>
        <source>Physics is off</source>
        <translation>物理已关闭</translation>
    </message>
    <message>
        <source>Segment %1 · length %2</source>
        <translation>第 %1 节 · 长度 %2</translation>
    </message>
    <message>
        <source>Scale %1 · end at %2°</source>
        <translation>倍率 %1 · %2° 时达极限</translation>
    </message>
    <message>
        <source>%1 · pendulum no. %2</source>
        <translation>%1 · 摆锤No %2</translation>
    </message>
    <message>
        <source>%1 · no. %2 · %3</source>
        <translation>%1 · No.%2 · %3</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumRack</name>
    <message>
        <source>All pendulums</source>
        <translation>所有摆锤</translation>
    </message>
    <message>
        <source>Nothing is swinging yet. Add a group, or drop a physics3.json here.</source>
        <translation>还没有任何摆动。请添加一个组，或把 physics3.json 拖到这里。</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumSection</name>
    <message>
        <source>Segment to edit</source>
        <translation>要编辑的节</translation>
    </message>
    <message>
        <source>Move the segment up</source>
        <translation>上移此节</translation>
    </message>
    <message>
        <source>Move the segment down</source>
        <translation>下移此节</translation>
    </message>
    <message>
        <source>Add a segment</source>
        <translation>添加一节</translation>
    </message>
    <message>
        <source>Delete the selected or last segment</source>
        <translation>删除所选的节或最后一节</translation>
    </message>
    <message>
        <source>All segments</source>
        <translation>所有节</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>第 %1 节</translation>
    </message>
    <message>
        <source>All segments (%1)</source>
        <translation>所有节（%1）</translation>
    </message>
</context>
<context>
    <name>furiko::PlayOverlay</name>
    <message>
        <source>Click the model to find what moves it, or drag to pull it.</source>
        <translation>点击模型可查看是什么在驱动它，拖动则可拉动它。</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackActions</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Idle Motion</source>
        <translation>待机动作(&amp;I)</translation>
    </message>
    <message>
        <source>Follow the &amp;Mouse</source>
        <translation>跟随鼠标(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Still the Pendulums</source>
        <translation>使摆锤静止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset Pose</source>
        <translation>重置姿势(&amp;R)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢放</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>播放(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackBanner</name>
    <message>
        <source>This model has settings for VTube Studio.</source>
        <translation>此模型带有 VTube Studio 的设置。</translation>
    </message>
    <message>
        <source>%1 The preview is approximate.</source>
        <translation>%1 预览为近似效果。</translation>
    </message>
    <message>
        <source>No frame rate: the swing varies with the display.</source>
        <translation>未设置帧率：摆动效果会因显示器而异。</translation>
    </message>
    <message>
        <source>Set 60</source>
        <translation>设为 60</translation>
    </message>
    <message>
        <source>Play It So</source>
        <translation>按此播放</translation>
    </message>
    <message>
        <source>Retime to %1</source>
        <translation>重新拟合到 %1</translation>
    </message>
    <message>
        <source>Keep This Swing</source>
        <translation>保持此摆动</translation>
    </message>
    <message>
        <source>Fold into Groups</source>
        <translation>并入组</translation>
    </message>
</context>
<context>
    <name>furiko::PointTool</name>
    <message>
        <source>Click the model to select a mesh, and again for the one behind. Shift adds.</source>
        <translation>单击模型选择网格，再次单击选择其后的网格。按住 Shift 可加选。</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>所选对象已锁定。</translation>
    </message>
    <message>
        <source>Select a mesh or a deformer that is shown, to shape it.</source>
        <translation>请选择可见的网格或变形器来调整形状。</translation>
    </message>
    <message>
        <source>A drag changes the shape at rest, because the keys of %1 are on “%2”. Press U to select that.</source>
        <translation>%1 的关键点位于“%2”上，拖动会改变静止时的形状。按 U 可选中它。</translation>
    </message>
</context>
<context>
    <name>furiko::PosePad</name>
    <message>
        <source>Pad for two parameters</source>
        <translation>双参数控制板</translation>
    </message>
    <message>
        <source>Choose a parameter that has an X and a Y to move both here.</source>
        <translation>选择带有 X 和 Y 的参数，即可在此同时移动两者。</translation>
    </message>
</context>
<context>
    <name>furiko::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>未选择。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>The picture is the same either way. OpenGL is quicker with a graphics card.</source>
        <translation>两种方式的画面相同。有显卡时 OpenGL 更快。</translation>
    </message>
    <message>
        <source>With the library from Live2D&apos;s SDK, the check also tries each model in it.</source>
        <translation>指定 Live2D SDK 中的库后，检查时还会用它试运行每个模型。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>允许智能体期间，当前用户的程序可通过“furiko-cli mcp --attach”读取和更改已打开的文档</translation>
    </message>
</context>
<context>
    <name>furiko::RecipeDialog</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Milliseconds late</source>
        <translation>延迟（毫秒）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>From a R&amp;ecipe</source>
        <translation>按配方(&amp;E)</translation>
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
        <translation>无法保留未保存的内容以供恢复：%1</translation>
    </message>
</context>
<context>
    <name>furiko::RegionOverlay</name>
    <message>
        <source>Drag the region to move it, or press Delete to remove it.</source>
        <translation>拖动区域可移动，按 Delete 可移除。</translation>
    </message>
    <message>
        <source>Drag over what no swing should cover. Press Esc when you are done.</source>
        <translation>在不应被摆动遮住的地方拖动。完成后按 Esc。</translation>
    </message>
</context>
<context>
    <name>furiko::ResponsePlot</name>
    <message>
        <source>Response curve</source>
        <translation>响应曲线</translation>
    </message>
    <message>
        <source>A curve appears here for each output.</source>
        <translation>每个输出的曲线将显示在此处。</translation>
    </message>
    <message>
        <source>This motion does not move the group&apos;s inputs.</source>
        <translation>此动作不会带动该组的输入。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>magnified: ±%1%</source>
        <translation>已放大：±%1%</translation>
    </message>
    <message>
        <source>%1 s · %2 %3 · peak %4%</source>
        <translation>%1 秒 · %2 %3 · 峰值 %4%</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>已静止</translation>
    </message>
</context>
<context>
    <name>furiko::ResponseSection</name>
    <message>
        <source>Response to %1</source>
        <translation>对%1的响应</translation>
    </message>
    <message>
        <source>%1 · thin line: %2</source>
        <translation>%1 · 细线：%2</translation>
    </message>
</context>
<context>
    <name>furiko::RigActions</name>
    <message>
        <source>&amp;Edit Shapes</source>
        <translation>编辑形状(&amp;E)</translation>
    </message>
    <message>
        <source>Sim&amp;ulate Live</source>
        <translation>实时模拟(&amp;U)</translation>
    </message>
    <message>
        <source>Add &amp;Warp Deformer</source>
        <translation>添加弯曲变形器(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Rotation Deformer</source>
        <translation>添加旋转变形器(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;Swing</source>
        <translation>添加摆动(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Its S&amp;wing</source>
        <translation>编辑其摆动(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Tail Skeleton</source>
        <translation>添加尾巴骨骼(&amp;T)</translation>
    </message>
    <message>
        <source>Add W&amp;ing Skeleton</source>
        <translation>添加翅膀骨骼(&amp;I)</translation>
    </message>
    <message>
        <source>Turn Swing into &amp;Plain Keyforms</source>
        <translation>将摆动转为普通关键形状(&amp;P)</translation>
    </message>
    <message>
        <source>Remo&amp;ve Swing</source>
        <translation>移除摆动(&amp;V)</translation>
    </message>
    <message>
        <source>Remove S&amp;keleton</source>
        <translation>移除骨骼(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation>删除对象(&amp;D)</translation>
    </message>
    <message>
        <source>Edit &amp;Swing</source>
        <translation>编辑摆动(&amp;S)</translation>
    </message>
    <message>
        <source>Find &amp;Object</source>
        <translation>查找对象(&amp;O)</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>重命名对象</translation>
    </message>
    <message>
        <source>Show or &amp;Hide</source>
        <translation>显示或隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>&amp;Bake All Simulations</source>
        <translation>烘焙所有模拟(&amp;B)</translation>
    </message>
    <message>
        <source>Add &amp;Arm Skeleton</source>
        <translation>添加手臂骨架(&amp;A)</translation>
    </message>
</context>
<context>
    <name>furiko::RigPanel</name>
    <message>
        <source>List by</source>
        <translation>列表方式</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Deformers</source>
        <translation>变形器</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a swing, skeleton or deformer</source>
        <translation>添加摆动、骨骼或变形器</translation>
    </message>
    <message>
        <source>Rig commands</source>
        <translation>绑定操作</translation>
    </message>
    <message>
        <source>Open layered art or a model to rig it.</source>
        <translation>打开分层原画或模型以进行绑定。</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>软选择半径</translation>
    </message>
    <message>
        <source>A drag takes along the points within this many pixels of the art</source>
        <translation>拖动时会带动原画中此像素范围内的点</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
</context>
<context>
    <name>furiko::RigTree</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>furiko::RoleTool</name>
    <message>
        <source>These are the roles that the rig is built on. Click a label or a layer to correct one, and press Enter when all are right.</source>
        <translation>绑定依据这些部位建立。单击标签或图层即可更正，全部正确后按 Enter。</translation>
    </message>
</context>
<context>
    <name>furiko::Saver</name>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Furiko projects (*.furiko)</source>
        <translation>Furiko 项目 (*.furiko)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>%1 now names %2</source>
        <translation>%1 现已引用 %2</translation>
    </message>
    <message>
        <source>%1 cannot be written, and is as it was.</source>
        <translation>无法写入 %1，文件未作更改。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Keep your changes to %1?</source>
        <translation>要保留对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>显示检查</translation>
    </message>
    <message>
        <source>Waiting for the work that is under way…</source>
        <translation>正在等待进行中的工作…</translation>
    </message>
    <message>
        <source>The model&apos;s files cannot be read.</source>
        <translation>无法读取模型的文件。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Not saved: %1.</source>
        <translation>未保存：%1。</translation>
    </message>
    <message>
        <source>An export would not keep %1, so save a project.</source>
        <translation>导出不会保留%1，请保存为项目。</translation>
    </message>
</context>
<context>
    <name>furiko::Section</name>
    <message>
        <source>Unfolded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>furiko::Session</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>已取消：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeActions</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Select and Drag</source>
        <translation>选择和拖动</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Push Brush</source>
        <translation>推移笔刷</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>平滑笔刷</translation>
    </message>
    <message>
        <source>Edit Vertices</source>
        <translation>编辑顶点</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>More on Keyforms</source>
        <translation>更多关键形状操作</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>复制关键形状</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>粘贴关键形状</translation>
    </message>
    <message>
        <source>Blend Halfway to the Copied Keyform</source>
        <translation>向所复制的关键形状混合一半</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>合成四角形状</translation>
    </message>
    <message>
        <source>Add Blend Shape Key</source>
        <translation>添加融合变形关键点</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>复制对象</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>复制并翻转</translation>
    </message>
    <message>
        <source>Glue the Two Meshes</source>
        <translation>用胶水粘合两个网格</translation>
    </message>
    <message>
        <source>The Selection onto Its Twins</source>
        <translation>所选对象到对应对象</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Left to Right</source>
        <translation>全部从角色左侧到右侧</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Right to Left</source>
        <translation>全部从角色右侧到左侧</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>镜像到另一侧</translation>
    </message>
    <message>
        <source>Remesh the Selection</source>
        <translation>重建所选网格</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗略</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>精细</translation>
    </message>
    <message>
        <source>Very Fine</source>
        <translation>非常精细</translation>
    </message>
    <message>
        <source>The Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Deform Path</source>
        <translation>变形路径</translation>
    </message>
    <message>
        <source>Split along a Line</source>
        <translation>沿线分割</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Edit at All Keys of the Parameter</source>
        <translation>在参数的所有关键点上编辑</translation>
    </message>
    <message>
        <source>Split into Islands</source>
        <translation>按独立区域分割</translation>
    </message>
    <message>
        <source>Select the Deformer Around It</source>
        <translation>选择外层变形器</translation>
    </message>
    <message>
        <source>The First Selected onto the Second</source>
        <translation>从第一个所选对象到第二个</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeTool</name>
    <message>
        <source>Drag the joints, or the points.</source>
        <translation>拖动关节或点。</translation>
    </message>
    <message>
        <source>Drag points, or a box around several. A drag edits the nearest keyform.</source>
        <translation>拖动点，或框选多个点。拖动将编辑最近的关键形状。</translation>
    </message>
    <message>
        <source>Draw a line around meshes to select them.</source>
        <translation>画线圈住网格即可选择。</translation>
    </message>
    <message>
        <source>Drag the box to move the points, its corners to scale them, and its knob to turn them.</source>
        <translation>拖动方框可移动各点，拖动角可缩放，拖动圆钮可旋转。</translation>
    </message>
    <message>
        <source>Drag the centre to move it and the arm to turn it. With Ctrl the centre moves alone, and the arm scales.</source>
        <translation>拖动中心可移动，拖动手柄可旋转。按住 Ctrl 时只移动中心，手柄则用于缩放。</translation>
    </message>
    <message>
        <source>Draw a line around points to choose them.</source>
        <translation>画线圈住各点即可选择。</translation>
    </message>
    <message>
        <source>A drag edits the keyforms at all keys of the selected parameter.</source>
        <translation>拖动将编辑所选参数所有关键点上的关键形状。</translation>
    </message>
</context>
<context>
    <name>furiko::ShortcutPage</name>
    <message>
        <source>Search commands or keys</source>
        <translation>搜索命令或按键</translation>
    </message>
    <message>
        <source>No Shortcut</source>
        <translation>无快捷键</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Works in</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有位置</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 是“%2”的快捷键。</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>改用于此命令</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>furiko::SimulationTool</name>
    <message>
        <source>Drag over the piece to paint. Shift paints the opposite, and Esc puts the brush away.</source>
        <translation>在模拟体上拖动以涂绘。按住 Shift 反向涂绘，按 Esc 退出笔刷。</translation>
    </message>
    <message>
        <source>Click the meshes to simulate (Shift adds), and press Add in the panel.</source>
        <translation>点击要模拟的网格（按住 Shift 可加选），然后按面板中的“添加”。</translation>
    </message>
    <message>
        <source>Drag to shake the model, or drag a collider. A click selects a mesh.</source>
        <translation>拖动以晃动模型，或拖动碰撞体。点击可选择网格。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>烘焙</translation>
    </message>
</context>
<context>
    <name>furiko::Simulator</name>
    <message>
        <source>Open layered art or a model to simulate its hair and cloth.</source>
        <translation>打开分层原画或模型以模拟其头发和布料。</translation>
    </message>
    <message>
        <source>A piece&apos;s material, its pins and its bake appear here.</source>
        <translation>模拟体的材质、固定点和烘焙结果将显示在此处。</translation>
    </message>
</context>
<context>
    <name>furiko::SoundPlayer</name>
    <message>
        <source>There is no sound device, so sounds are shown but not played.</source>
        <translation>没有声音设备，因此声音只显示而不播放。</translation>
    </message>
</context>
<context>
    <name>furiko::SourceSection</name>
    <message>
        <source>Face</source>
        <translation>脸</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>面捕来源</translation>
    </message>
    <message>
        <source>Tracker&apos;s port</source>
        <translation>面捕端口</translation>
    </message>
    <message>
        <source>Set Neutral</source>
        <translation>设为中立</translation>
    </message>
    <message>
        <source>Phone&apos;s address</source>
        <translation>手机地址</translation>
    </message>
    <message>
        <source>As the phone shows it, such as 192.168.1.20. Nothing is taken from any other address.</source>
        <translation>即手机上显示的地址，如 192.168.1.20。不会接收其他地址的数据。</translation>
    </message>
    <message>
        <source>Start or stop tracking</source>
        <translation>开始或停止面捕</translation>
    </message>
    <message>
        <source>Tracking state</source>
        <translation>面捕状态</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Look straight at the screen, and press this</source>
        <translation>正视屏幕，然后点击这里</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Flip the turn</source>
        <translation>反转转头</translation>
    </message>
    <message>
        <source>Flip the nod</source>
        <translation>反转点头</translation>
    </message>
    <message>
        <source>Flip the tilt</source>
        <translation>反转歪头</translation>
    </message>
    <message>
        <source>Type the phone&apos;s address first, such as 192.168.1.20.</source>
        <translation>请先输入手机地址，如 192.168.1.20。</translation>
    </message>
    <message>
        <source>%1 packets a second</source>
        <translation>每秒 %1 个数据包</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Press Allow in VTube Studio.</source>
        <translation>请在 VTube Studio 中点击“允许”。</translation>
    </message>
    <message>
        <source>Waiting for a face on port %1…</source>
        <translation>正在端口 %1 等待面部数据…</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>面捕</translation>
    </message>
    <message>
        <source>Tracking, %1</source>
        <translation>正在捕捉，%1</translation>
    </message>
    <message>
        <source>The face is lost, %1</source>
        <translation>面部丢失，%1</translation>
    </message>
    <message>
        <source>%1. Trying again…</source>
        <translation>%1。正在重试…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Off. Nothing listens until you press Start.</source>
        <translation>已关闭。点击“开始”之前不会监听。</translation>
    </message>
    <message>
        <source>%1 (%2 dropped)</source>
        <translation>%1（丢弃 %2）</translation>
    </message>
</context>
<context>
    <name>furiko::Stage</name>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>furiko::SuggestDialog</name>
    <message>
        <source>Reading the rig…</source>
        <translation>正在读取绑定…</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>建议物理</translation>
    </message>
    <message>
        <source>Proposed groups</source>
        <translation>建议的组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Swings like</source>
        <translation>摆动方式</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No parameter that is still free looks like a swing. You can give any parameter physics from the Library.</source>
        <translation>尚未使用的参数中没有像摆动的。你可以从库中为任意参数添加物理。</translation>
    </message>
    <message>
        <source>The model is playing these groups. Point at one to see what it moves, and untick any that you do not want.</source>
        <translation>模型正在播放这些组。指向某一组可查看它移动的部分，不需要的请取消勾选。</translation>
    </message>
</context>
<context>
    <name>furiko::SwingCard</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>固定端</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>节数</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>饰品</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>上下左右</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>横向幅度</translation>
    </message>
    <message>
        <source>How far the tip goes sideways, as a share of the length</source>
        <translation>末端左右移动的距离，以占长度的比例表示</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>纵向幅度</translation>
    </message>
    <message>
        <source>How far the tip goes up and down, as a share of the length</source>
        <translation>末端上下移动的距离，以占长度的比例表示</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔软度</translation>
    </message>
    <message>
        <source>The softer, the nearer the tip it bends</source>
        <translation>越柔软，弯曲处越靠近末端</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行度</translation>
    </message>
    <message>
        <source>At 1 the hem stays level, and at 0 it turns with the bend</source>
        <translation>为 1 时下摆保持水平，为 0 时随弯曲转动</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Swing: %1</source>
        <translation>摆动：%1</translation>
    </message>
</context>
<context>
    <name>furiko::SwingTool</name>
    <message>
        <source>Softness</source>
        <translation>柔软度</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>横向幅度</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>纵向幅度</translation>
    </message>
    <message>
        <source>Drag the handles. Enter applies the swing, and Esc discards it.</source>
        <translation>拖动手柄。按 Enter 应用摆动，按 Esc 放弃。</translation>
    </message>
</context>
<context>
    <name>furiko::TakeActions</name>
    <message>
        <source>&amp;Record</source>
        <translation>录制(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import motion3.json or CSV…</source>
        <translation>导入 motion3.json 或 CSV(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keep in the Project</source>
        <translation>保留到项目中(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation>返回实时(&amp;L)</translation>
    </message>
    <message>
        <source>Cubism motions (*.motion3.json)</source>
        <translation>Cubism 动作 (*.motion3.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>停止录制(&amp;R)</translation>
    </message>
    <message>
        <source>The take cannot be added.</source>
        <translation>无法添加片段。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>Nothing moved, so no take was made.</source>
        <translation>没有任何运动，因此未生成片段。</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>导入片段</translation>
    </message>
    <message>
        <source>Motions and tables (*motion3.json *.csv *.tsv);;All files (*)</source>
        <translation>动作和表格 (*motion3.json *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 cannot be imported.</source>
        <translation>无法导入 %1。</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>导出片段</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export the Face, for Other Models…</source>
        <translation>导出面部数据，供其他模型使用…</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>面部 %1</translation>
    </message>
    <message>
        <source>Apply or discard the swing before you record.</source>
        <translation>录制前请先应用或放弃该摆动。</translation>
    </message>
    <message>
        <source>Record &amp;over the Selected Rows</source>
        <translation>覆盖录制所选行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete the Motion</source>
        <translation>删除动作(&amp;D)</translation>
    </message>
    <message>
        <source>Export as &amp;motion3.json, with Physics…</source>
        <translation>连同物理导出为 motion3.json(&amp;M)…</translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation>导出视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Rename Motion</source>
        <translation>重命名动作</translation>
    </message>
</context>
<context>
    <name>furiko::TargetBar</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Cubism Core</source>
        <translation>Cubism Core</translation>
    </message>
    <message>
        <source>Any target</source>
        <translation>任意目标</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>Where the model is going. A fault that matters there becomes an error.</source>
        <translation>模型将要用在哪里。在那里有影响的问题会变为错误。</translation>
    </message>
    <message>
        <source>Core 5, assumed</source>
        <translation>Core 5（假定）</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>The oldest Cubism Core that must load the model</source>
        <translation>必须能加载此模型的最旧 Cubism Core</translation>
    </message>
</context>
<context>
    <name>furiko::TaskStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>furiko::TextureLoader</name>
    <message>
        <source>Loading the textures…</source>
        <translation>正在加载纹理…</translation>
    </message>
    <message>
        <source>The model is shown without its textures until it is opened again.</source>
        <translation>在重新打开之前，模型将不带纹理显示。</translation>
    </message>
</context>
<context>
    <name>furiko::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
    <message>
        <source>Recording your face, %1 s. Press R to stop.</source>
        <translation>正在录制面部，%1 秒。按 R 停止。</translation>
    </message>
    <message>
        <source>Dashed: VTube Studio, which differed by %1%</source>
        <translation>虚线：VTube Studio，相差 %1%</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>正在录制，%1 秒。在舞台上移动鼠标或拖动滑块，按 R 停止。</translation>
    </message>
    <message>
        <source>A take is a movement that repeats exactly, to tune against. Pick one under the stage, or press R to record the mouse.</source>
        <translation>录制是一段可精确重复、用于调整的动作。请在舞台下方选择，或按 R 录制鼠标。</translation>
    </message>
</context>
<context>
    <name>furiko::Tour</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>This is the stage. Move the mouse over it, drag to pull, and click a lock of hair to find the group that swings it.</source>
        <translation>这是舞台。在上面移动鼠标，拖动可拉动模型，点击一缕头发可找到让它摆动的组。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>摆锤</translation>
    </message>
    <message>
        <source>This is that group&apos;s pendulum. Drag it sideways, or move a slider under it and watch the curve follow.</source>
        <translation>这是该组的摆锤。左右拖动它，或移动下方的滑块，观察曲线随之变化。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>The Library has ready swings. Point at one to try it on the model.</source>
        <translation>库中有现成的摆动。指向其中一个即可在模型上试用。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Too wobbly? Amount, Speed and Bounce change the selected groups in a client&apos;s words.</source>
        <translation>晃得太厉害？用“幅度”“速度”和“弹性”即可按客户的说法调整所选的组。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare plays an earlier version beside this one. The menu next to it makes a clip of both.</source>
        <translation>“比较”会并排播放较早的版本。旁边的菜单可将两者制成短片。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export when it feels right. F1 opens the manual.</source>
        <translation>效果满意后即可导出。按 F1 可打开手册。</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Skip the Tour</source>
        <translation>跳过导览</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>furiko::TrackingPanel</name>
    <message>
        <source>Install into &amp;VTube Studio…</source>
        <translation>安装到 VTube Studio(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Mappings and Physics into the Model</source>
        <translation>将映射和物理保存到模型</translation>
    </message>
    <message>
        <source>Install this model into VTube Studio?</source>
        <translation>要把此模型安装到 VTube Studio 吗？</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Choose Another Folder…</source>
        <translation>选择其他文件夹…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s Folder Live2DModels</source>
        <translation>VTube Studio 的 Live2DModels 文件夹</translation>
    </message>
    <message>
        <source>Saved into the model</source>
        <translation>已保存到模型</translation>
    </message>
    <message>
        <source>Update this model in VTube Studio?</source>
        <translation>要更新 VTube Studio 中的此模型吗？</translation>
    </message>
    <message>
        <source>It goes into a new folder:
%1</source>
        <translation>它将放入新文件夹：
%1</translation>
    </message>
    <message>
        <source>It is there already. Files that differ are replaced, and kept as backups:
%1</source>
        <translation>它已存在。不同的文件会被替换，并保留备份：
%1</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Looking for the model in VTube Studio</source>
        <translation>正在 VTube Studio 中查找模型</translation>
    </message>
    <message>
        <source>Installed as %1. If VTube Studio does not list it, restart VTube Studio.</source>
        <translation>已安装为 %1。如果 VTube Studio 未列出它，请重启 VTube Studio。</translation>
    </message>
</context>
<context>
    <name>furiko::Transport</name>
    <message>
        <source>Expression</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Time in the motion</source>
        <translation>动作的播放位置</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>无表情</translation>
    </message>
</context>
<context>
    <name>furiko::VariationsView</name>
    <message>
        <source>Variations</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>Bounce ×%1</source>
        <translation>弹性 ×%1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Select a group to see its variations.</source>
        <translation>选择一个组以查看其变体。</translation>
    </message>
    <message>
        <source>Click the one that you like best. Press Esc when you are done.</source>
        <translation>单击你最满意的一个。完成后按 Esc。</translation>
    </message>
</context>
<context>
    <name>furiko::VersionActions</name>
    <message>
        <source>&amp;Versions</source>
        <translation>版本(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save a Version…</source>
        <translation>保存版本(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a Version</source>
        <translation>保存版本</translation>
    </message>
    <message>
        <source>Sent on %1</source>
        <translation>%1 发送</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flip to That Version and Back</source>
        <translation>在该版本与当前之间切换(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>停止比较(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go Back to That Version</source>
        <translation>恢复到该版本(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rename That Version…</source>
        <translation>重命名该版本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete That Version</source>
        <translation>删除该版本(&amp;D)</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>&amp;What Changed</source>
        <translation>更改内容(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Export a Clip…</source>
        <translation>导出短片(&amp;E)…</translation>
    </message>
    <message>
        <source>Compare the present with</source>
        <translation>将当前与以下版本比较</translation>
    </message>
    <message>
        <source>Kept “%1” in the project. Save the project to keep it on disk.</source>
        <translation>已将“%1”加入项目。保存项目后才会写入磁盘。</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>物理、模型和项目 (*physics3.json *model3.json *.zip *.furiko *.cmo3);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>重命名版本</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Versions: the present is compared with “%1”</source>
        <translation>版本：正在将当前与“%1”比较</translation>
    </message>
    <message>
        <source>Save a Version and Com&amp;pare with It</source>
        <translation>保存版本并与之比较(&amp;P)</translation>
    </message>
    <message>
        <source>That version is “%1”</source>
        <translation>该版本是“%1”</translation>
    </message>
</context>
<context>
    <name>furiko::VideoSheet</name>
    <message>
        <source>Export a Video</source>
        <translation>导出视频</translation>
    </message>
    <message>
        <source>The canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>长边</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>The video shows “%1” with its physics. A closed loop repeats without a seam.</source>
        <translation>视频显示带物理效果的“%1”。已闭合的循环可无缝重复。</translation>
    </message>
</context>
<context>
    <name>furiko::VtsLink</name>
    <message>
        <source>Connecting… The first time, press Allow in VTube Studio.</source>
        <translation>正在连接… 第一次请在 VTube Studio 中点击“允许”。</translation>
    </message>
    <message>
        <source>Connected. It shows “%1”.</source>
        <translation>已连接。正在显示“%1”。</translation>
    </message>
    <message>
        <source>Connected. No model is loaded there.</source>
        <translation>已连接。那里没有加载模型。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>VTube Studio has your latest edit.</source>
        <translation>VTube Studio 已收到你最新的编辑。</translation>
    </message>
    <message>
        <source>The original is back. Your edits are still here.</source>
        <translation>已恢复原始文件。你的编辑仍在这里。</translation>
    </message>
    <message>
        <source>Playing the take there…</source>
        <translation>正在那边播放片段…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s swing differs from Furiko&apos;s by %1%.</source>
        <translation>VTube Studio 的摆动与 Furiko 相差 %1%。</translation>
    </message>
</context>
<context>
    <name>furiko::VtsPhysicsSection</name>
    <message>
        <source>Play it as VTube Studio will</source>
        <translation>按 VTube Studio 的方式播放</translation>
    </message>
    <message>
        <source>Frame rate in VTube Studio</source>
        <translation>VTube Studio 中的帧率</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>The preview, the curves, the solver and the check then go by these settings and the mappings.</source>
        <translation>预览、曲线、求解器和检查都将遵循这些设置和映射。</translation>
    </message>
    <message>
        <source>The app&apos;s own</source>
        <translation>与应用相同</translation>
    </message>
    <message>
        <source>As the physics</source>
        <translation>与物理相同</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>For all groups. 50 is as in Cubism Editor.</source>
        <translation>作用于所有组。50 与 Cubism Editor 相同。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>乘数</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>作用于所选的组</translation>
    </message>
    <message>
        <source>Rate, strength and smoothing are approximate here, as VTube Studio does not publish its formulas.</source>
        <translation>VTube Studio 未公开其公式，因此此处的帧率、强度和平滑均为近似。</translation>
    </message>
    <message>
        <source>The multiplier is for the %1 selected groups.</source>
        <translation>乘数作用于所选的 %1 个组。</translation>
    </message>
    <message>
        <source>The multiplier is for “%1”.</source>
        <translation>乘数作用于“%1”。</translation>
    </message>
</context>
<context>
    <name>furiko::WelcomePage</name>
    <message>
        <source>Open a physics3.json, a model, layered art or a project, or drop one here.</source>
        <translation>打开 physics3.json、模型、分层原画或项目，或将其拖放到此处。</translation>
    </message>
</context>
<context>
    <name>furiko::WiringView</name>
    <message>
        <source>Wiring</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>The wiring appears here once there is a group.</source>
        <translation>有了组之后，连线会显示在这里。</translation>
    </message>
    <message>
        <source>Motion flows from tracking on the left, through groups (boxes) and the parameters that they drive (pills). Drag to pan, and use the wheel to zoom.</source>
        <translation>运动从左侧的追踪出发，经过组（方框）和它们驱动的参数（圆角框）。拖动可平移，滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>furiko::Workspaces</name>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>%1, as it was</source>
        <translation>%1（原布局）</translation>
    </message>
    <message>
        <source>Layouts of your own</source>
        <translation>自定义布局</translation>
    </message>
    <message>
        <source>New Layout from This One…</source>
        <translation>基于此布局新建…</translation>
    </message>
    <message>
        <source>New Layout</source>
        <translation>新建布局</translation>
    </message>
    <message>
        <source>Rename This Layout…</source>
        <translation>重命名此布局…</translation>
    </message>
    <message>
        <source>Delete This Layout</source>
        <translation>删除此布局</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <translation>重命名布局</translation>
    </message>
</context>
</TS>
