<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-furiko">
    <comment>Furiko project</comment>
    <comment xml:lang="ja">Furiko プロジェクト</comment>
    <comment xml:lang="ko">Furiko 프로젝트</comment>
    <comment xml:lang="zh_CN">Furiko 项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.furiko.Furiko"/>
    <glob pattern="*.furiko"/>
  </mime-type>
  <mime-type type="application/x-cubism-physics+json">
    <comment>Cubism physics</comment>
    <comment xml:lang="ja">Cubism 物理演算設定</comment>
    <comment xml:lang="ko">Cubism 물리 연산 설정</comment>
    <comment xml:lang="zh_CN">Cubism 物理设置</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.physics3.json"/>
  </mime-type>
  <mime-type type="application/x-cubism-model+json">
    <comment>Cubism model</comment>
    <comment xml:lang="ja">Cubism モデル</comment>
    <comment xml:lang="ko">Cubism 모델</comment>
    <comment xml:lang="zh_CN">Cubism 模型</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.model3.json"/>
  </mime-type>
</mime-info>
